package org.twinlux.core.load.gltf;

import static org.twinlux.core.InputException.require;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Texels;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** glTF's cameras and punctual lights. Candelas, lux and nits keep their numbers, and so stay in proportion. */
final class Optics {
    private static final int BEAM_TEXELS = 256;

    /** Of a cone that a flat picture of its beam still resolves, in degrees from the axis. */
    private static final double WIDEST_PICTURED_BEAM = 80;

    private final Reading reading;
    private final float lightScale;
    private final Map<List<Double>, Texture> beams = new HashMap<>();

    private enum Projection {
        PERSPECTIVE,
        ORTHOGRAPHIC
    }

    private enum LightType {
        POINT,
        SPOT,
        DIRECTIONAL
    }

    Optics(Reading reading, float lightScale) {
        this.reading = reading;
        this.lightScale = lightScale;
    }

    /** The scene through this camera, on a film of its proportions. Another film keeps the height of the view. */
    static Scene view(Scene scene, Fields camera, Transform toWorld) {
        Projection type = camera.type(Projection.class);
        Fields lens = Document.fields(camera.required(Names.of(type)));
        double near = lens.required("znear").number();
        double far = lens.number("zfar", Double.MAX_VALUE);
        Film film = scene.film();
        if (type == Projection.ORTHOGRAPHIC) {
            double halfHeight = Math.abs(lens.required("ymag").number());
            return scene.seenBy(
                    Camera.orthographic(toWorld, 2 * halfHeight, Camera.FovAxis.Y, near, far),
                    film(film, Math.abs(lens.required("xmag").number()) / halfHeight));
        }
        double fov = Math.toDegrees(lens.required("yfov").number());
        return scene.seenBy(
                new Camera(toWorld, fov, Camera.FovAxis.Y, 0, 1, near, far, 0, 0),
                film(film, lens.number("aspectRatio", (double) film.width() / film.height())));
    }

    Light light(Fields light, Transform toWorld) {
        Vec3 strength = Finish.color(light, "color", 1, 1, 1)
                .times(Finish.color(light, "intensity", 1))
                .times(lightScale);
        float range = (float) light.number("range", Double.POSITIVE_INFINITY);
        return switch (light.type(LightType.class)) {
            case POINT -> new Light.Point(toWorld.column(3), strength, range);
            case DIRECTIONAL -> new Light.Directional(toWorld.column(2), strength);
            case SPOT -> spot(Document.child(light, "spot"), toWorld, strength, range);
        };
    }

    private Light spot(Fields cone, Transform toWorld, Vec3 intensity, float range) {
        double inner = cone.number("innerConeAngle", 0);
        double outer = cone.number("outerConeAngle", Math.PI / 4);
        require(
                inner >= 0 && inner <= outer && outer > 0,
                "the inner angle of a cone must lie between 0 and the outer one");
        double cutoff = Math.toDegrees(outer);
        if (cutoff > WIDEST_PICTURED_BEAM) {
            reading.note("a spot light that reaches over 80 degrees from its axis fades linearly with the angle");
            return new Light.Spot(toWorld, intensity, Math.toDegrees(inner), cutoff, Texture.of(1), range);
        }
        return new Light.Spot(
                toWorld,
                intensity,
                cutoff,
                cutoff,
                beams.computeIfAbsent(List.of(inner, outer), _ -> beam(inner, outer)),
                range);
    }

    /** The square of a ramp in the cosine, as the extension recommends. */
    private static Texture beam(double inner, double outer) {
        Image image = Image.black(BEAM_TEXELS, BEAM_TEXELS, 1);
        for (int i = 0; i < image.pixels(); i++) {
            int row = i / BEAM_TEXELS;
            double tan = Math.tan(outer)
                    * Math.hypot((2 * (i % BEAM_TEXELS) + 1.0) / BEAM_TEXELS - 1, (2 * row + 1.0) / BEAM_TEXELS - 1);
            double ramp = Math.clamp(
                    (1 / Math.hypot(1, tan) - Math.cos(outer)) / Math.max(Math.cos(inner) - Math.cos(outer), 1e-9),
                    0,
                    1);
            image.values()[i] = (float) (ramp * ramp);
        }
        return new Texture.Bitmap(
                Texels.of(image), Texture.Interpolation.BILINEAR, Texture.Wrap.CLAMP, Transform.IDENTITY);
    }

    private static Film film(Film film, double aspect) {
        require(aspect > 0, "the camera's proportions must be positive");
        return new Film(
                Math.clamp(Math.round(film.height() * aspect), 1, Integer.MAX_VALUE), film.height(), film.filter());
    }
}
