package org.twinlux.core.testing;

import java.util.List;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PathParameters.Sampler;

/** The parts of one twin, called many times at once. Points are in the compiled scene's space. */
public interface Probes {
    /** The nearest hit of each ray, and whether a shadow ray along it is stopped. */
    List<Found> trace(CompiledScene scene, List<Cast> rays);

    /** At the point that {@code locator} meets, for a viewer towards {@code wo}. A lost sample is all zero. */
    List<Scattered> sampleBsdf(CompiledScene scene, Cast locator, Vec3 wo, List<Vec3> uniforms);

    List<Scattered> evaluateBsdf(CompiledScene scene, Cast locator, Vec3 wo, List<Vec3> directions);

    /** From three words of random bits each. A lost sample is all zero. */
    List<Scattered> sampleLights(CompiledScene scene, PathParameters parameters, Vec3 from, int[] bits);

    /** The radiance that a ray in each direction finds, and the density with which light sampling finds the same. */
    List<Scattered> findLights(CompiledScene scene, PathParameters parameters, Vec3 from, List<Vec3> directions);

    /** The bits of each slot of a block, then those of a float for a mask on a path, and on a shadow ray. */
    List<int[]> draw(Sampler sampler, List<Draw> draws);

    record Cast(Vec3 origin, Vec3 direction, float tMax) {}

    record Found(float t, int placement, int triangle, boolean shadowed) {
        public boolean exists() {
            return placement >= 0 || triangle >= 0;
        }
    }

    /** {@code value} is f |cos|, a BSDF sample's weight, or radiance. {@code pdf} is 0 if specular. */
    record Scattered(Vec3 direction, Vec3 value, float pdf) {
        public static final Scattered LOST = new Scattered(Vec3.ZERO, Vec3.ZERO, 0);
    }

    record Draw(int seed, int pixel, int sample, int block) {}
}
