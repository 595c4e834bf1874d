package org.twinlux.core.load.meaning;

import static org.twinlux.core.InputException.require;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Resources;
import org.twinlux.core.math.Vec3;

/** Indices of refraction by name. The tables credit their sources. */
final class Indices {
    private static final Map<String, double[]> DIELECTRICS = table("dielectrics.csv");
    private static final Map<String, double[]> CONDUCTORS = table("conductors.csv");

    record Complex(Vec3 eta, Vec3 k) {}

    private Indices() {}

    /** The interior index over the exterior one. */
    static float relative(Fields fields, String interior) {
        double inside = real(fields, "int-ior", interior);
        double outside = real(fields, "ext-ior", "air");
        require(inside > 0 && outside > 0, "indices of refraction must be positive");
        return (float) inside / (float) outside;
    }

    /** A number or a name, under {@code key}. */
    static double real(Fields fields, String key, String absent) {
        Node node = fields.optional(key).orElse(new Node.Scalar(absent, fields.place()));
        boolean named = node.text().chars().limit(1).anyMatch(Character::isLetter);
        return named ? find(DIELECTRICS, "index of refraction", node)[0] : node.number();
    }

    static Complex conductor(Node name) {
        double[] row = find(CONDUCTORS, "conductor", name);
        return new Complex(Vec3.of(row[0], row[1], row[2]), Vec3.of(row[3], row[4], row[5]));
    }

    private static double[] find(Map<String, double[]> table, String what, Node name) {
        double[] row = table.get(name.text());
        if (row == null) {
            throw name.place().unknown(what, name.text(), table.keySet());
        }
        return row;
    }

    private static Map<String, double[]> table(String resource) {
        Map<String, double[]> table = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (List<String> row : Resources.rows(Indices.class, resource)) {
            table.put(
                    row.getFirst(),
                    row.stream().skip(1).mapToDouble(Double::parseDouble).toArray());
        }
        return table;
    }
}
