package org.twinlux.core.load.builtin;

import java.nio.file.Path;
import java.util.List;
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
        return YamlTree.parse(Resources.text(BuiltInScenes.class, name + ".yaml"), Path.of(name));
    }
}
