package org.twinlux.core.load.meaning;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.scene.Light;

/** The lights that are not shapes. */
final class Lights {
    private enum Type {
        POINT,
        SPOT,
        DIRECTIONAL,
        CONSTANT,
        ENVIRONMENT,
        SUN_SKY
    }

    private final Assets assets;
    private final Textures textures;
    private final Reading reading;

    Lights(Assets assets, Textures textures, Reading reading) {
        this.reading = reading;
        this.assets = assets;
        this.textures = textures;
    }

    List<Light> all(Node list) {
        List<Light> lights = new ArrayList<>();
        for (Node node : list.items()) {
            Light light = Fields.read(node, "light", this::define);
            if (light instanceof Light.Sky && lights.stream().anyMatch(Light.Sky.class::isInstance)) {
                throw node.place().error("there can be only one constant or environment light, and this is the second");
            }
            lights.add(light);
        }
        return lights;
    }

    private Light define(Fields fields) {
        var _ = fields.text("name", ""); // for keyframes
        return switch (fields.type(Type.class)) {
            case POINT ->
                new Light.Point(
                        vectorOrColumn(fields, "position", 3), textures.color(fields, "intensity", 1), range(fields));
            case SPOT -> spot(fields);
            case DIRECTIONAL ->
                new Light.Directional(vectorOrColumn(fields, "direction", 2), textures.color(fields, "irradiance", 1));
            case CONSTANT -> new Light.Constant(textures.color(fields, "radiance", 1));
            case SUN_SKY -> SunSky.read(fields, reading);
            case ENVIRONMENT ->
                new Light.Environment(
                        assets.bitmap(fields), (float) fields.number("scale", 1), Transforms.toWorld(fields));
        };
    }

    private Light spot(Fields fields) {
        double cutoff = fields.number("cutoff-angle", 20);
        return new Light.Spot(
                Transforms.toWorld(fields),
                textures.color(fields, "intensity", 1),
                fields.number("beam-width", 0.75 * cutoff),
                cutoff,
                textures.get(fields, "texture", 1),
                range(fields));
    }

    private static float range(Fields fields) {
        return (float) fields.number("range", Light.UNBOUNDED);
    }

    private static Vector3d vectorOrColumn(Fields fields, String key, int column) {
        fields.exclusive(key, "to-world");
        return Transforms.vector(fields, key, Transforms.toWorld(fields).column(column));
    }
}
