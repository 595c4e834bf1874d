package org.twinlux.benchmarks;

import java.util.SplittableRandom;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Vec3;
import org.twinlux.cpu.light.Lights;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Ray;

/** Stored rays. Each is its origin, direction and length, and the triangle and the placement that it leaves. */
record Rays(float[] values, int[] sources) {
    static final int COUNT = 1 << 18;

    private static final int STRIDE = 7;

    /** Through one pixel after another. */
    static Rays fromCamera(CompiledScene scene) {
        Rays rays = empty();
        Walks walks = new Walks(scene);
        for (int i = 0; i < COUNT; i++) {
            walks.aimFromCamera(i, walks.ray);
            rays.store(i, walks.ray);
        }
        return rays;
    }

    static Rays diffuse(CompiledScene scene) {
        Rays rays = empty();
        Walks walks = new Walks(scene);
        for (int i = 0; i < COUNT; ) {
            var _ = walks.step();
            if (walks.hasBounced()) {
                rays.store(i++, walks.ray);
            }
        }
        return rays;
    }

    /** From the points of diffuse paths to light samples on the side that the paths arrive on. */
    static Rays shadow(CompiledScene scene) {
        Rays rays = empty();
        Walks walks = new Walks(scene);
        Lights lights = LightSamples.lights(scene);
        SplittableRandom random = new SplittableRandom(2);
        Surface surface = walks.surface;
        Ray ray = new Ray();
        for (int i = 0; i < COUNT; ) {
            var _ = walks.land();
            if (lights.sample(surface.position, random.nextInt(), random.nextInt(), random.nextInt())
                    && lights.sample.direction.get().dot(walks.side()) > 0) {
                surface.spawn(lights.sample.direction, ray);
                if (!lights.sample.distant) {
                    ray.direction.set(lights.sample.target.get().minus(ray.origin.get()));
                    ray.tMax = 0.999f;
                }
                rays.store(i++, ray);
            }
        }
        return rays;
    }

    private static Rays empty() {
        return new Rays(new float[STRIDE * COUNT], new int[2 * COUNT]);
    }

    private void store(int index, Ray ray) {
        ray.origin.get().store(values, STRIDE * index);
        ray.direction.get().store(values, STRIDE * index + 3);
        values[STRIDE * index + 6] = ray.tMax;
        sources[2 * index] = ray.fromTriangle;
        sources[2 * index + 1] = ray.fromPlacement;
    }

    void load(int index, Ray ray) {
        ray.origin.set(Vec3.load(values, STRIDE * index));
        ray.direction.set(Vec3.load(values, STRIDE * index + 3));
        ray.tMax = values[STRIDE * index + 6];
        ray.fromTriangle = sources[2 * index];
        ray.fromPlacement = sources[2 * index + 1];
    }
}
