package org.twinlux.cpu.bsdf;

import static org.twinlux.core.math.Floats.square;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Warps;

/** The facets of Burley's clear coat: the distribution GTR1, masked as GGX of alpha 1/4. */
final class Clearcoat {
    float weight;

    private float alphaSquared;

    void set(float strength, float gloss) {
        weight = 0.25f * strength;
        alphaSquared = square(0.1f * (1 - gloss) + 0.001f * gloss);
    }

    float d(Var3 m) {
        float spread = m.x * m.x + m.y * m.y + alphaSquared * m.z * m.z;
        return (alphaSquared - 1) / (Floats.PI * (float) Math.log(alphaSquared) * spread);
    }

    float g(Scatter s) {
        return g1(s.wo.z) * g1(s.wi.z);
    }

    /** With the density D(m) m.z. */
    void sample(float u, float v, Var3 m) {
        float sin2 = ((float) Math.pow(alphaSquared, 1 - u) - alphaSquared) / (1 - alphaSquared);
        m.set(Warps.circle(v, Floats.safeSqrt(sin2), Floats.safeSqrt(1 - sin2)));
    }

    private static float g1(float cos) {
        return 2 * cos / (cos + Floats.sqrt(cos * cos + (1 - cos * cos) / 16));
    }
}
