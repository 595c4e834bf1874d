package org.twinlux.core.load.builtin;

import java.nio.file.Path;
import java.util.List;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Resources;
import org.twinlux.core.load.yaml.YamlTree;
import org.twinlux.core.scene.Scene;

/** The YAML files in the jar. */
public final class BuiltInScenes {
    public static final List<String> NAMES = List.of(
            "room",
            "room-tiny-light",
            "room-alpha",
            "room-mirror",
            "floor",
            "furnace",
            "caustic",
            "plates",
            "materials",
            "layered",
            "lights",
            "many-lights",
            "svgf-albedo",
            "svgf-still",
            "svgf-occluder",
            "svgf-pan",
            "svgf-lights",
            "svgf-rods",
            "svgf-roughness",
            "svgf-detail",
            "svgf-firefly",
            "svgf-cut",
            "svgf-slide");

    private BuiltInScenes() {}

    /** Adds what a scene has beyond its file. */
    public static Scene completed(String name, Scene fromFile) {
        return name.equals("many-lights") ? Town.on(fromFile) : fromFile;
    }

    public static Node tree(String name) {
        return YamlTree.parse(text(name), Path.of(name));
    }

    /** It takes one line of the file, and only that is parsed, so that a list of all comes at once. */
    public static String description(String name) {
        String line = text(name)
                .lines()
                .filter(each -> each.startsWith("description:"))
                .findFirst()
                .orElseThrow();
        return Fields.peek(YamlTree.parse(line, Path.of(name)), "scene")
                .required("description")
                .text();
    }

    private static String text(String name) {
        return Resources.text(BuiltInScenes.class, name + ".yaml");
    }
}
