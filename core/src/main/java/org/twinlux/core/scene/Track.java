package org.twinlux.core.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.math.Vec3;

/**
 * How one thing changes. What a track gives replaces what the thing had.
 *
 * @param index the thing's place in the scene's list of its kind; 0 for the camera
 * @param moves its whole transform to the world, in the order in which they act; if there are none, it stays put. A
 *     point light lies at the image of the origin, and directional light travels along that of +z.
 * @param fov a camera's, in degrees
 * @param color a light's radiance, intensity or irradiance, or in all three channels an environment map's scale
 */
public record Track(
        Kind kind,
        int index,
        List<Move> moves,
        @Nullable Curve fov,
        @Nullable Curve color) {
    public enum Kind {
        CAMERA,
        SHAPE,
        INSTANCE,
        LIGHT
    }

    public Track {
        moves = List.copyOf(moves);
    }

    public static Track moving(Kind kind, int index, Move... moves) {
        return new Track(kind, index, List.of(moves), null, null);
    }

    public boolean movesSurfaces() {
        return !moves.isEmpty() && (kind == Kind.SHAPE || kind == Kind.INSTANCE);
    }

    Camera pose(Camera camera, int frame) {
        return camera.posed(toWorld(camera.toWorld(), frame), fov == null ? camera.fov() : fov.at(frame)[0]);
    }

    Shape pose(Shape shape, int frame) {
        Shape moved = shape.placed(toWorld(shape.toWorld(), frame));
        return color == null ? moved : moved.emitting(Texture.of(color(Vec3.ZERO, frame)));
    }

    Instance pose(Instance instance, int frame) {
        return new Instance(instance.group(), toWorld(instance.toWorld(), frame));
    }

    Light pose(Light light, int frame) {
        Transform moved = toWorld(Transform.IDENTITY, frame);
        return switch (light) {
            case Light.Point(var position, var intensity, var range) ->
                new Light.Point(moves.isEmpty() ? position : moved.column(3), color(intensity, frame), range);
            case Light.Spot(var toWorld, var intensity, var beam, var cutoff, var projection, var range) ->
                new Light.Spot(toWorld(toWorld, frame), color(intensity, frame), beam, cutoff, projection, range);
            case Light.Directional(var direction, var irradiance) ->
                new Light.Directional(moves.isEmpty() ? direction : moved.column(2), color(irradiance, frame));
            case Light.Constant(var radiance) -> new Light.Constant(color(radiance, frame));
            case Light.Environment(var texels, var scale, var toWorld) ->
                new Light.Environment(
                        texels, color(Vec3.ONE.times(scale), frame).x(), toWorld(toWorld, frame));
        };
    }

    private Transform toWorld(Transform unmoved, int frame) {
        return moves.stream()
                .map(move -> move.at(frame))
                .reduce(Transform::then)
                .orElse(unmoved);
    }

    private Vec3 color(Vec3 unchanged, int frame) {
        if (color == null) {
            return unchanged;
        }
        double[] rgb = color.at(frame);
        return Vec3.of(rgb[0], rgb[1], rgb[2]);
    }
}
