package org.twinlux.experiments.lightmap;

import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Palette.twoSided;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.lightmap.LightmapRun;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Methods;

/** Small bakes, with all their layers. */
record Bakes(Backend backend) {
    private static final List<String> SMALL = List.of(
            "texels=300",
            "locations=4",
            "probes=3",
            "view-stride=1",
            "view-samples=2",
            "local-samples=8",
            "sky-samples=8",
            "hash-size=509");

    static final Transform BALL = at(0.6, -0.7, 0.45, 0.3);

    /** A floor with every kind of surface and light that the baker tells apart. Shape 1 is the ball. */
    static Stage yard() {
        Instance.Group crate = new Instance.Group(List.of(Shape.of(
                "crate",
                Mesh.CUBE,
                Transform.IDENTITY,
                twoSided(Palette.plastic(Palette.rgb(0.7, 0.3, 0.2), false, null)))));
        Material paper =
                new Material.Blend(Texture.of(0.6), twoSided(diffuse(0.8)), new Material.Translucent(Texture.of(0.8)));
        Stage stage = new Stage()
                .camera(new D3(0, -3, 3), D3.ZERO, 50)
                .film(16, 12)
                // Its normal points away from all the light.
                .add(Mesh.RECTANGLE, facingDown(0, 0, 0, 2), twoSided(diffuse(0.7)))
                .add(Quadric.SPHERE, BALL, Palette.gold(null))
                .add(Quadric.CYLINDER, at(1, 0.8, -0.1, 0.5), twoSided(diffuse(0.6)))
                .add(Quadric.DISK, at(-0.2, 0.9, 0.7, 0.6), paper)
                .add(Mesh.RECTANGLE, at(-0.7, -0.8, 0.5, 0.5), Palette.mask(0.5, Palette.pane(2)))
                .add(new Instance(crate, at(-1.2, 0.3, 0.2, 0.3)))
                .add(new Instance(crate, at(0.1, 0, 0.1, 0.2)))
                .lamp(Mesh.RECTANGLE, facingDown(0, 1.5, 2.5, 0.8), 2)
                .sky(0.3)
                .add(new Light.Directional(new Vector3d(0.3, 0.2, -1), Vec3.all(0.8f)))
                .add(new Light.Spot(facingDown(-1, -1, 2, 1), Vec3.all(2), 20, 40, Palette.WHITE));
        for (int i = 0; i < 4; i++) {
            stage.add(new Light.Point(new Vector3d(i - 1.5, 0.3 * i - 0.4, 1.1), Vec3.all(0.5f), 1.5f));
        }
        return stage;
    }

    /** The ball rolls, and the sun is dimmed in frame 2. */
    static Stage busyYard() {
        return yard().animate(
                        8,
                        Track.moving(Track.Kind.SHAPE, 1, new Move.Fixed(BALL), Stage.drift(0.05, 0, 0)),
                        Stage.dimming(Track.Kind.LIGHT, 1, 0.8, 0.8, 0.4));
    }

    static DoubleStream numbers(Image image) {
        return IntStream.range(0, image.values().length).mapToDouble(i -> image.values()[i]);
    }

    LightmapRun start(Job job, String... settings) {
        Map<String, String> all = new LinkedHashMap<>();
        List<String> both = new ArrayList<>(SMALL);
        both.addAll(List.of(settings));
        both.forEach(setting -> all.put(setting.substring(0, setting.indexOf('=')), setting));
        return (LightmapRun) new Twin(Methods.installed().find("lightmap", backend))
                .start(job.withAllLayers(), all.values().toArray(String[]::new));
    }

    LightmapRun bake(CompiledScene scene, int iterations, String... settings) {
        LightmapRun run = start(Twin.job(scene), settings);
        run.advance(iterations);
        return run;
    }
}
