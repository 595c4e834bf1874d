package org.twinlux.cpu.splat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.cpu.trace.Hit;

/**
 * The reflective shadow maps: for each texel, where a ray from the light lands and what it carries. A map covers the
 * unit square from which its light draws rays, so one serves all directions of a point light.
 */
final class ShadowMaps {
    private static final int STRIDE = 10;
    private static final int LOCAL = 0;
    private static final int DIRECTION = 3;
    private static final int FLUX = 6;
    private static final int CHOICE = 9;

    private final List<Integer> lights;
    private final int texelsPerMap;
    private final Pyramid[] pyramids;
    private final int[] primitives;
    private final float[] values;

    ShadowMaps(SplatPlan plan) {
        lights = plan.mappedLights();
        texelsPerMap = plan.texelsPerMap();
        pyramids = lights.stream().map(_ -> new Pyramid(texelsPerMap)).toArray(Pyramid[]::new);
        primitives = new int[2 * plan.texels()];
        values = new float[STRIDE * plan.texels()];
    }

    /** Negative if the light has none. */
    int mapOf(int light) {
        return Collections.binarySearch(lights, light);
    }

    Pyramid pyramid(int map) {
        return pyramids[map];
    }

    void sumPyramids() {
        Arrays.stream(pyramids).forEach(Pyramid::sum);
    }

    /** Texels are numbered through all maps. {@code choice} settles the material's blends. */
    void store(int texel, Hit hit, Var3 direction, Var3 flux, float choice, float weight) {
        primitives[2 * texel] = hit.placement;
        primitives[2 * texel + 1] = hit.triangle;
        hit.local.get().store(values, STRIDE * texel + LOCAL);
        direction.get().store(values, STRIDE * texel + DIRECTION);
        flux.get().store(values, STRIDE * texel + FLUX);
        values[STRIDE * texel + CHOICE] = choice;
        pyramids[texel / texelsPerMap].set(texel % texelsPerMap, weight);
    }

    /** Returns the choice. */
    float load(int texel, Hit hit, Var3 direction, Var3 flux) {
        hit.placement = primitives[2 * texel];
        hit.triangle = primitives[2 * texel + 1];
        hit.local.set(Vec3.load(values, STRIDE * texel + LOCAL));
        direction.set(Vec3.load(values, STRIDE * texel + DIRECTION));
        flux.set(Vec3.load(values, STRIDE * texel + FLUX));
        return values[STRIDE * texel + CHOICE];
    }
}
