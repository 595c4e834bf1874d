package org.twinlux.core.load.builtin;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Geometry;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** Collects the pieces of a generated scene. Lengths are in metres, and +y is up. */
final class Kit {
    static final double TAU = 2 * Math.PI;

    final List<Shape> shapes = new ArrayList<>();
    final List<Instance> instances = new ArrayList<>();
    final List<Light> lights = new ArrayList<>();

    static Material paint(double red, double green, double blue) {
        return new Material.Diffuse(Texture.of(Vec3.of(red, green, blue)));
    }

    /** Scales, turns about +y, then moves. */
    static Transform at(double x, double y, double z, double degrees, double size) {
        return Transform.scale(size, size, size)
                .then(Transform.rotate(0, 1, 0, degrees))
                .then(Transform.translate(x, y, z));
    }

    /** A profile of (radius, height) pairs, turned about +y. It faces outwards where it climbs. */
    static Mesh lathe(int columns, int rowsPerStep, double... profile) {
        int steps = profile.length / 2 - 1;
        return Surfaces.grid(columns, rowsPerStep * steps, (u, v) -> {
            int step = Math.clamp((long) (v * steps), 0, steps - 1);
            double t = v * steps - step;
            double radius = (1 - t) * profile[2 * step] + t * profile[2 * step + 2];
            double height = (1 - t) * profile[2 * step + 1] + t * profile[2 * step + 3];
            return Vec3.of(radius * sin(TAU * u), height, radius * cos(TAU * u));
        });
    }

    /** Part of a ring of radius 1 in the plane z = 0, from +x counter-clockwise through so many turns. */
    static Mesh ring(int columns, int rows, double thickness, double turns) {
        return Surfaces.grid(columns, rows, (u, v) -> {
            double radius = 1 + thickness * cos(TAU * u);
            return Vec3.of(radius * cos(TAU * turns * v), radius * sin(TAU * turns * v), -thickness * sin(TAU * u));
        });
    }

    void add(String name, Geometry geometry, Transform toWorld, Material material) {
        shapes.add(Shape.of(name, geometry, toWorld, material));
    }

    /** A box in a frame, by the middle of its base and its full sizes. */
    void box(String name, Transform frame, Vec3 base, Vec3 size, Material material) {
        Transform own = Transform.scale(size.x() / 2, size.y() / 2, size.z() / 2)
                .then(Transform.translate(base.x(), base.y() + size.y() / 2, base.z()));
        add(name, Mesh.CUBE, own.then(frame), material);
    }

    void lamp(Vector3d position, Vec3 intensity, double range) {
        lights.add(new Light.Point(position, intensity, (float) range));
    }

    Instance.Group group() {
        return new Instance.Group(shapes);
    }

    Scene scene(Vector3d eye, Vector3d target, double fov) {
        Camera camera = Camera.pinhole(Transform.lookAt(eye, target, new Vector3d(0, 1, 0)), fov, Camera.FovAxis.X);
        return new Scene(camera, new Film(1280, 720, new Filter.Box()), 9, 64, shapes, instances, lights);
    }
}
