package org.twinlux.core.load.meaning;

import java.util.List;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.load.tree.SearchPath;
import org.twinlux.core.scene.Scene;

/** Builds the scene that a tree describes. */
public final class SceneBuilder {
    private SceneBuilder() {}

    /** Which cells of a checkerboard get {@code color0} where it gives a number, such as an opacity. */
    public enum ScalarCells {
        AS_COLORS,
        /** Mitsuba 3 gives it the other cells than it does for a colour. */
        SWAPPED
    }

    public static Scene build(Node root, SearchPath searchPath, ScalarCells cells, Reading reading) {
        try (Assets assets = new Assets(searchPath)) {
            assets.prefetch(root);
            return Fields.read(root, "scene", fields -> scene(fields, assets, cells, reading));
        }
    }

    private static Scene scene(Fields fields, Assets assets, ScalarCells cells, Reading reading) {
        // These belong to the YAML syntax, whose reader has dealt with them.
        List.of("version", "description", "variables", Reading.IGNORE, "import", "animation")
                .forEach(fields::optional);
        Node nothing = new Node.Scalar("", fields.place());
        Node camera = fields.optional("camera").orElse(nothing);
        Node film = fields.optional("film").orElse(nothing);
        Node shapeList = fields.optional("shapes").orElse(nothing);
        Node instanceList = fields.optional("instances").orElse(nothing);
        Node lightList = fields.optional("lights").orElse(nothing);
        int maxDepth = atLeast(fields, "max-depth", -1, -1);
        int samples = atLeast(fields, "spp", 1, 4);
        Textures textures = new Textures(fields, assets, cells);
        Materials materials = new Materials(fields, textures);
        Shapes shapes = new Shapes(fields, assets, textures, materials);
        // A misspelt section would otherwise show up as an unknown name in another.
        fields.rejectOthers();
        textures.checkAll();
        materials.checkAll();
        shapes.checkAll();
        return new Scene(
                Fields.read(camera, "camera", Cameras::camera),
                Fields.read(film, "film", Cameras::film),
                maxDepth,
                samples,
                shapes.shapes(shapeList),
                shapes.instances(instanceList),
                new Lights(assets, textures, reading).all(lightList));
    }

    private static int atLeast(Fields fields, String key, int least, int absent) {
        int value = fields.integer(key, absent);
        if (value < least) {
            throw fields.required(key).expected("at least " + least);
        }
        return value;
    }
}
