package org.twinlux.cpu.bsdf;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Fresnel;
import org.twinlux.core.math.Microfacets;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;
import org.twinlux.cpu.surface.TextureReader;

/** The facets of an interface, smooth or rough, and the one that scatters wo into wi. */
final class Facets {
    final Var3 m = new Var3();
    boolean smooth;

    private final Microfacets distribution = new Microfacets();

    void set(Material.@Nullable Roughness roughness, TextureReader textures) {
        smooth = roughness == null;
        if (roughness != null) {
            distribution.set(
                    roughness.distribution() == Material.Distribution.GGX,
                    textures.scalar(roughness.alphaU()),
                    textures.scalar(roughness.alphaV()));
        }
    }

    void setGgx(float alphaU, float alphaV) {
        smooth = false;
        distribution.set(true, alphaU, alphaV);
    }

    void roughen(float alpha) {
        if (smooth) {
            distribution.set(true, alpha, alpha);
        } else {
            distribution.roughen(alpha);
        }
        smooth = false;
    }

    float roughness() {
        return smooth ? 0 : distribution.smallerAlpha();
    }

    /** Draws m from the normals that wo sees. */
    void sample(Scatter s, float u, float v) {
        if (smooth) {
            m.set(0, 0, 1);
        } else {
            m.set(distribution.sampleVisible(s.wo.get(), u, v));
        }
    }

    /** Finds m for a reflection, and returns the density of reflecting into wi. */
    float reflectionDensity(Scatter s) {
        m.set(s.wo.get().plus(s.wi.get()).normalized());
        return projectedArea(s) / 4;
    }

    /** Finds m for a refraction into the index {@code eta}, and returns the density of refracting into wi. */
    float refractionDensity(Scatter s, float eta) {
        Vec3 half = s.wo.get().plus(eta, s.wi.get());
        m.set(half.normalized().times(Floats.sign(half.z())));
        float cosI = -s.wi.get().dot(m.get());
        return cos(s) > 0 && cosI > 0 ? projectedArea(s) * cos(s) * (eta * eta * cosI / half.lengthSquared()) : 0;
    }

    /** The reflectance of a refracting m, from the side of the lower index, which loses no digits near the critical angle. */
    float fresnelOfRefraction(Scatter s, float eta) {
        return eta < 1 ? Fresnel.dielectric(-s.wi.get().dot(m.get()), 1 / eta) : Fresnel.dielectric(cos(s), eta);
    }

    /** The density of m over wo . m. */
    float projectedArea(Scatter s) {
        return distribution.d(m.get()) * distribution.g1(s.wo.get()) / s.wo.z;
    }

    /** The share of the light that leaves m towards wi and escapes the other facets. */
    float unshadowed(Scatter s) {
        return distribution.g1(s.wi.get());
    }

    float cos(Scatter s) {
        return s.wo.get().dot(m.get());
    }
}
