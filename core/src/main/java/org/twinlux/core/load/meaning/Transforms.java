package org.twinlux.core.load.meaning;

import static org.twinlux.core.InputException.require;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.twinlux.core.Names;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.scene.Transform;

/** Points, directions and chains of transform steps. */
final class Transforms {
    private enum Step {
        TRANSLATE,
        SCALE,
        ROTATE,
        ROTATE_X,
        ROTATE_Y,
        ROTATE_Z,
        LOOK_AT,
        MATRIX
    }

    private Transforms() {}

    static Transform toWorld(Fields fields) {
        return read(fields, "to-world");
    }

    /** One step, or a list of steps in the order in which they act. */
    static Transform read(Fields fields, String key) {
        return fields.optional(key).stream()
                .flatMap(node -> (node instanceof Node.Mapping ? List.of(node) : node.items()).stream())
                .map(step -> step.place().locate(() -> step(step)))
                .reduce(Transform::then)
                .orElse(Transform.IDENTITY);
    }

    static Vector3d vector(Node node) {
        double[] xyz = node.numbers();
        if (xyz.length != 3) {
            throw node.expected("three numbers");
        }
        return new Vector3d(xyz);
    }

    static Vector3d vector(Fields fields, String key, Vector3d absent) {
        return fields.optional(key).map(Transforms::vector).orElse(absent);
    }

    /** Takes +z to the unit vector n and the origin to p, in the frame of Duff et al. (2017) that Mitsuba uses. */
    static Transform frame(Vector3dc p, Vector3dc n) {
        double sign = n.z() >= 0 ? 1 : -1;
        double a = -1 / (sign + n.z());
        Vector3d s = new Vector3d(1 + sign * n.x() * n.x() * a, sign * n.x() * n.y() * a, -sign * n.x());
        Vector3d t = n.cross(s, new Vector3d());
        return Transform.ofRows(s.x, t.x, n.x(), p.x(), s.y, t.y, n.y(), p.y(), s.z, t.z, n.z(), p.z());
    }

    private static Transform step(Node node) {
        require(
                node.entries().size() == 1,
                "a transform is a list of single steps, such as [scale: 2, translate: [0, 1, 0]]");
        Node.Entry entry = node.entries().values().iterator().next();
        Node value = entry.value();
        return switch (Names.parse(Step.class, "transform step", entry.written())) {
            case TRANSLATE -> translate(vector(value));
            case SCALE -> scale(value.numbers().length == 1 ? new Vector3d(value.numbers()[0]) : vector(value));
            case ROTATE -> Fields.read(value, "rotation", Transforms::rotate);
            case ROTATE_X -> Transform.rotate(1, 0, 0, value.number());
            case ROTATE_Y -> Transform.rotate(0, 1, 0, value.number());
            case ROTATE_Z -> Transform.rotate(0, 0, 1, value.number());
            case LOOK_AT -> Fields.read(value, "look-at", Transforms::lookAt);
            case MATRIX -> matrix(value.numbers());
        };
    }

    static Transform translate(Vector3dc v) {
        return Transform.translate(v.x(), v.y(), v.z());
    }

    static Transform scale(Vector3dc v) {
        return Transform.scale(v.x(), v.y(), v.z());
    }

    private static Transform rotate(Fields fields) {
        Vector3d axis = vector(fields.required("axis"));
        return Transform.rotate(axis.x, axis.y, axis.z, fields.required("angle").number());
    }

    private static Transform lookAt(Fields fields) {
        Vector3d origin = vector(fields.required("origin"));
        Vector3d target = vector(fields.required("target"));
        Vector3d up = vector(fields, "up", new Vector3d(0, 1, 0));
        if (up.length() == 0 && origin.distance(target) > 0) {
            up = frame(origin, target.sub(origin, new Vector3d()).normalize()).column(0);
        }
        return Transform.lookAt(origin, target, up);
    }

    private static Transform matrix(double[] m) {
        return m.length == 9
                ? Transform.ofRows(m[0], m[1], m[2], 0, m[3], m[4], m[5], 0, m[6], m[7], m[8], 0)
                : Transform.ofRows(m);
    }
}
