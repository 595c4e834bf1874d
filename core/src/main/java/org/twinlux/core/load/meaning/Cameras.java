package org.twinlux.core.load.meaning;

import static org.twinlux.core.InputException.require;

import org.joml.Matrix3d;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Transform;

/** The camera, its film and the film's filter. */
final class Cameras {
    /** Focal lengths refer to a frame of 36 by 24 mm. */
    private static final double FRAME_DIAGONAL = Math.hypot(36, 24);

    /** Published matrices are rounded to a few digits. */
    private static final double RIGID_TOLERANCE = 1e-3;

    private enum Type {
        PERSPECTIVE,
        THIN_LENS,
        ORTHOGRAPHIC
    }

    private enum FilterType {
        BOX,
        TENT,
        GAUSSIAN
    }

    private Cameras() {}

    static Camera camera(Fields fields) {
        Type type = fields.choice("type", Type.PERSPECTIVE);
        return type == Type.ORTHOGRAPHIC ? orthographic(fields) : perspective(fields, type == Type.THIN_LENS);
    }

    /** The film runs from -1 to 1 in x before the transform, whose scale along z moves the near clip alone. */
    private static Camera orthographic(Fields fields) {
        Transform toWorld = Transforms.toWorld(fields);
        require(toWorld.determinant() != 0, "the camera's transform flattens space");
        double across = toWorld.column(0).length();
        double along = toWorld.column(2).length();
        double nearClip = fields.number("near-clip", Camera.DEFAULT_NEAR_CLIP);
        return Camera.orthographic(
                Transform.scale(1 / across, 1 / across, 1 / along).then(toWorld),
                2 * across,
                Camera.FovAxis.X,
                nearClip * along,
                nearClip * along + (fields.number("far-clip", Camera.DEFAULT_FAR_CLIP) - nearClip));
    }

    private static Camera perspective(Fields fields, boolean lens) {
        fields.exclusive("fov", "focal-length");
        boolean angle = fields.has("fov");
        require(!fields.has("fov-axis") || angle, "an axis of the field of view needs 'fov' too");
        double farClip = fields.number("far-clip", Camera.DEFAULT_FAR_CLIP);
        return new Camera(
                rigid(Transforms.toWorld(fields)),
                angle ? fields.required("fov").number() : diagonalFov(fields),
                fields.choice("fov-axis", angle ? Camera.FovAxis.X : Camera.FovAxis.DIAGONAL),
                lens ? fields.required("aperture-radius").number() : 0,
                fields.number("focus-distance", farClip),
                fields.number("near-clip", Camera.DEFAULT_NEAR_CLIP),
                farClip,
                fields.number("principal-point-offset-x", 0),
                fields.number("principal-point-offset-y", 0));
    }

    static Film film(Fields fields) {
        return new Film(
                fields.integer("width", 768),
                fields.integer("height", 576),
                fields.optional("filter").map(Cameras::filter).orElse(Filter.named("gaussian")));
    }

    private static Filter filter(Node node) {
        if (node instanceof Node.Scalar name) {
            return name.place().locate(() -> Filter.named(name.text()));
        }
        return Fields.read(node, "filter", fields -> switch (fields.type(FilterType.class)) {
            case BOX -> new Filter.Box();
            case TENT -> new Filter.Tent(fields.number("radius", 1));
            case GAUSSIAN -> new Filter.Gaussian(fields.number("stddev", 0.5));
        });
    }

    private static double diagonalFov(Fields fields) {
        String length = fields.text("focal-length", "50mm").replaceFirst("mm$", "");
        double millimetres = new Node.Scalar(length, fields.place()).number();
        require(millimetres > 0, "the focal length must be positive");
        return Math.toDegrees(2 * Math.atan(FRAME_DIAGONAL / (2 * millimetres)));
    }

    private static Transform rigid(Transform toWorld) {
        Matrix3d linear = toWorld.matrix().get3x3(new Matrix3d());
        Matrix3d gram = linear.transpose(new Matrix3d()).mul(linear);
        require(gram.equals(new Matrix3d(), RIGID_TOLERANCE), "the camera's transform must not scale or shear");
        return toWorld;
    }
}
