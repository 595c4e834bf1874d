package org.twinlux.core.testing;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Curve;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Geometry;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;

/** Builds the scenes of tests. */
public final class Stage {
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Instance> instances = new ArrayList<>();
    private final List<Light> lights = new ArrayList<>();
    private Camera camera = Camera.pinhole(Transform.IDENTITY, 60, Camera.FovAxis.X);
    private Film film = new Film(1, 1, new Filter.Box());
    private Animation animation = Animation.STILL;

    /** Scales by {@code size}, then moves to (x, y, z). */
    public static Transform at(double x, double y, double z, double size) {
        return Transform.scale(size, size, size).then(Transform.translate(x, y, z));
    }

    /** As {@link #at}, turned so that +z points down. */
    public static Transform facingDown(double x, double y, double z, double size) {
        return Transform.scale(1, -1, -1).then(at(x, y, z, size));
    }

    /** With +y up in the image, so that from above +x is to the right. */
    public static Transform looking(D3 from, D3 to) {
        return Transform.lookAt(from.joml(), to.joml(), new Vector3d(0, 1, 0));
    }

    @CanIgnoreReturnValue
    public Stage camera(Camera newCamera) {
        camera = newCamera;
        return this;
    }

    @CanIgnoreReturnValue
    public Stage camera(D3 from, D3 to, double fov) {
        return camera(Camera.pinhole(looking(from, to), fov, Camera.FovAxis.X));
    }

    @CanIgnoreReturnValue
    public Stage film(int width, int height) {
        return film(new Film(width, height, new Filter.Box()));
    }

    @CanIgnoreReturnValue
    public Stage film(Film newFilm) {
        film = newFilm;
        return this;
    }

    @CanIgnoreReturnValue
    public Stage add(Shape shape) {
        shapes.add(shape);
        return this;
    }

    @CanIgnoreReturnValue
    public Stage add(Geometry geometry, Transform toWorld, Material material) {
        return add(Shape.of("shape " + shapes.size(), geometry, toWorld, material));
    }

    @CanIgnoreReturnValue
    public Stage add(Instance instance) {
        instances.add(instance);
        return this;
    }

    @CanIgnoreReturnValue
    public Stage add(Light light) {
        lights.add(light);
        return this;
    }

    /** An emitter that reflects nothing. */
    @CanIgnoreReturnValue
    public Stage lamp(Geometry geometry, Transform toWorld, double radiance) {
        return add(Shape.of("lamp", geometry, toWorld, Palette.BLACK).emitting(Texture.of(radiance)));
    }

    @CanIgnoreReturnValue
    public Stage sky(double radiance) {
        return add(new Light.Constant(D3.all(radiance).rounded()));
    }

    @CanIgnoreReturnValue
    public Stage animate(int frames, Track... tracks) {
        return animate(new Animation(frames, List.of(), List.of(tracks)));
    }

    @CanIgnoreReturnValue
    public Stage animate(Animation newAnimation) {
        animation = newAnimation;
        return this;
    }

    /** A move by (x, y, z) in each of the first thousand frames. */
    public static Move drift(double x, double y, double z) {
        return new Move.Translation(Curve.of(
                Curve.Key.of(0, Curve.Interpolation.LINEAR, 0, 0, 0),
                Curve.Key.of(1024, Curve.Interpolation.LINEAR, 1024 * x, 1024 * y, 1024 * z)));
    }

    /** Gives a light these shades of grey, one a frame. */
    public static Track dimming(Track.Kind kind, int index, double... greys) {
        List<Curve.Key> keys = IntStream.range(0, greys.length)
                .mapToObj(i -> Curve.Key.of(i, Curve.Interpolation.STEP, greys[i], greys[i], greys[i]))
                .toList();
        return new Track(kind, index, List.of(), null, new Curve(keys));
    }

    public CompiledScene compile() {
        return CompiledScene.of(new Scene(camera, film, -1, 1, shapes, instances, lights).animated(animation));
    }
}
