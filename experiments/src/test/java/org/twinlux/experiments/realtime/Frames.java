package org.twinlux.experiments.realtime;

import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Methods;

/** What the tests of the real-time frame share. Settings are one string, and the denoiser is off unless it names one. */
final class Frames {
    static final Twin CPU = new Twin(Methods.installed().find("realtime", Backend.CPU));
    static final Twin GPU = new Twin(Methods.installed().find("realtime", Backend.GPU));
    static final Twin PATH = new Twin(Methods.installed().find(Methods.PATH, Backend.CPU));

    /** Every biased way to save rays, at once. */
    static final String SHORTCUTS = "max-depth=4 samples=2 direct=restir restir-reuse=biased restir-candidates=4"
            + " restir-radius=5 rate=half screen-tier=true field-tier=true field-side=12 ray-range=4 texture-lod=cones"
            + " regularise=0.3 max-luminance=2 ao-rays=2";

    private Frames() {}

    static String[] settings(String text) {
        return (text.contains("denoiser=") ? text : "denoiser=none " + text).split(" ");
    }

    static Job job(Stage stage) {
        return Twin.job(stage.compile()).withAllLayers();
    }

    static Layers render(Stage stage, int frames, String settings) {
        return CPU.render(job(stage), frames, settings(settings));
    }

    static Film centres(int width, int height) {
        return new Film(width, height, new Filter.Point());
    }

    /** A grey floor at z = 0, seen from straight above with a field of view of 90 degrees. */
    static Stage floor(double height, int side) {
        return new Stage()
                .camera(new D3(0, 0, height), D3.ZERO, 90)
                .film(centres(side, side))
                .add(Mesh.RECTANGLE, Stage.at(0, 0, 0, 50), Palette.diffuse(0.5));
    }

    /** A textured floor with a wall, a box and a metal ball, under lamps of several colours and a dim sky. */
    static Stage yard(int width, int height) {
        return yard(width, height, new Material.Diffuse(Palette.tiled(Palette.noise(16, 16, 1), 8)))
                .add(Quadric.SPHERE, Stage.at(0.7, 0, 0.4, 0.4), Palette.gold(Palette.ggx(0.1)));
    }

    /** Without the texture and the ball, its shaders compile several times sooner. */
    static Stage matteYard(int width, int height) {
        return yard(width, height, Palette.diffuse(0.5));
    }

    private static Stage yard(int width, int height, Material floor) {
        Stage stage = new Stage()
                .camera(new D3(0, -3, 3), D3.ZERO, 50)
                .film(centres(width, height))
                .add(Mesh.CUBE, Stage.at(-0.6, 0, 0.4, 0.4), Palette.diffuse(0.7))
                .add(Mesh.RECTANGLE, Stage.at(0, 0, 0, 3), floor)
                .add(Mesh.CUBE, Transform.scale(3, 0.1, 1).then(Transform.translate(0, 1.5, 1)), Palette.diffuse(0.8))
                .sky(0.1);
        for (int i = 0; i < 6; i++) {
            Transform place = Stage.facingDown(3 * Math.cos(i), 1.3 * Math.sin(i), 1.5 + 0.3 * i, 0.2);
            stage.add(Shape.of("lamp", Mesh.RECTANGLE, place, Palette.BLACK)
                    .emitting(Palette.rgb(10 + 8 * i, 30, 50 - 8 * i)));
        }
        return stage;
    }

    /** The yard's camera and its box both drift. */
    static Stage moving(Stage yard) {
        Move camera = new Move.Fixed(Stage.looking(new D3(0, -3, 3), D3.ZERO));
        return yard.animate(
                8,
                Track.moving(Track.Kind.CAMERA, 0, camera, Stage.drift(0.07, 0, 0)),
                Track.moving(
                        Track.Kind.SHAPE, 0, new Move.Fixed(Stage.at(-0.6, 0, 0.4, 0.4)), Stage.drift(0, 0.05, 0)));
    }

    static double mean(Image image) {
        return image.mean().luminance();
    }
}
