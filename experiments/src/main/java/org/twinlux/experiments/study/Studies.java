package org.twinlux.experiments.study;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.twinlux.core.Names;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.yaml.YamlTree;
import org.twinlux.experiments.text.Resources;

/** Finds a study by file or by the name of a shipped one. */
public final class Studies {
    public static final List<String> SHIPPED = List.of(
            "tour",
            "sampling",
            "photon-kernels",
            "radiance-caches",
            "many-lights",
            "svgf-stages",
            "svgf-claims",
            "ray-budget",
            "view-priority",
            "caches");

    private Studies() {}

    public static String description(String shipped) {
        return Fields.peek(tree(shipped), "study")
                .required("description")
                .text()
                .strip();
    }

    static Node tree(String fileOrName) {
        if (SHIPPED.contains(fileOrName)) {
            String file = fileOrName + ".yaml";
            return YamlTree.parse(Resources.text(Studies.class, file), Path.of(file));
        }
        Path file = Path.of(fileOrName);
        if (!Files.exists(file) && fileOrName.matches("[^./\\\\]*")) {
            throw Names.unknown("shipped study", fileOrName, SHIPPED);
        }
        return YamlTree.read(file);
    }
}
