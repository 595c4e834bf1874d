package org.twinlux.core.load.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.load.builtin.Generated;
import org.twinlux.core.load.tree.Place;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.load.tree.Variables;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** The camera and the sky that an imported model gets, unless it has its own or the scene that imports it does. */
public final class Defaults {
    public static final Film FILM = new Film(768, 576, Filter.named("gaussian"));

    private static final int SAMPLES = 64;

    private enum Sky {
        AUTO,
        ON,
        OFF
    }

    private Sky sky = Sky.AUTO;
    private boolean offersSky;
    private boolean imported;
    private @Nullable Camera framing;

    /** A scene whose camera is still to be placed. */
    public static Scene scene(List<Shape> shapes, List<Instance> instances, List<Light> lights) {
        return new Scene(
                Camera.pinhole(Transform.IDENTITY, 40, Camera.FovAxis.Y), FILM, -1, SAMPLES, shapes, instances, lights);
    }

    /** A mesh that comes with no material is matte, in the colours of its vertices or else grey. */
    public static Shape matte(String name, Mesh mesh) {
        Material side = new Material.Diffuse(
                mesh.colors() == null
                        ? Texture.of(0.5)
                        : new Texture.Product(List.of(Texture.Factor.ofVertices(Texture.Source.VERTEX_COLORS))));
        return Shape.of(name, mesh, Transform.IDENTITY, new Material.TwoSided(side, side));
    }

    /** For a format that has no variables of its own. */
    public void offerSky(Variables choices, Place place) {
        sky = choices.choice("sky", "auto", place).choice(Sky.class, "sky");
        offersSky = true;
    }

    /** For a model that has just been read. */
    public Scene supply(Scene model, boolean hasCamera) {
        imported = !model.shapes().isEmpty() || !model.instances().isEmpty();
        if (hasCamera || !imported) {
            return model;
        }
        Camera camera = Framer.around(model);
        framing = camera;
        return model.seenBy(camera, model.film());
    }

    /** For the whole scene, once nothing more can be added to it. */
    public Scene complete(Scene scene, Reading reading) {
        if (scene.camera().equals(framing)) {
            reading.note("the model has no camera, so it is framed by one that sees all of it");
        }
        List<Texture> glows = scene.shapes().stream()
                .flatMap(shape -> Stream.ofNullable(shape.radiance()))
                .toList();
        boolean lit = !glows.isEmpty() || !scene.lights().isEmpty();
        if (!imported || sky == Sky.OFF || (sky == Sky.AUTO && lit)) {
            if (imported
                    && sky == Sky.AUTO
                    && offersSky
                    && scene.lights().isEmpty()
                    && glows.stream().noneMatch(Texture.Constant.class::isInstance)) {
                reading.note("the model's only light is the glow of its textures; -D sky=on adds the default sky");
            }
            return scene;
        }
        if (!lit) {
            reading.note("the model has no light, so it gets the default sky, with a sun");
        }
        List<Light> lights = new ArrayList<>(scene.lights());
        lights.add(new Light.Environment(Generated.bitmap("sky"), 1, Transform.IDENTITY));
        return scene.with(
                scene.camera(),
                scene.film(),
                scene.maxDepth(),
                scene.samplesPerPixel(),
                scene.shapes(),
                scene.instances(),
                lights);
    }
}
