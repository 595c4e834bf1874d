package org.twinlux.core.optics;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Fresnel;
import org.twinlux.core.math.Microfacets;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;

/**
 * How much light passes the dielectric layer of a plastic.
 *
 * @param transmittance from outside, at evenly spaced cosines from 0 to 1
 * @param internalReflectance the cosine-averaged reflection albedo from inside; on a rough coat that is less than one
 *     minus the transmittance, since facets also mask
 */
public record Coat(float[] transmittance, float internalReflectance) {
    public static final int TABLE_SIZE = 64;

    private static final int FACETS_PER_COSINE = 2048;
    private static final int INTERNAL_SAMPLES = 1 << 16;

    /** Steps of lattices that fill a line and a square evenly: powers of the golden and the plastic ratio. */
    private static final double GOLDEN = 0.6180339887498949;

    private static final double PLASTIC = 0.7548776662466927;

    public static Coat of(float eta, Material.@Nullable Roughness roughness) {
        Microfacets facets = new Microfacets();
        float alpha = roughness == null ? 0 : roughness.alphaU().mean().luminance();
        facets.set(roughness == null || roughness.distribution() == Material.Distribution.GGX, alpha, alpha);

        float[] transmittance = new float[TABLE_SIZE];
        for (int i = 0; i < TABLE_SIZE; i++) {
            Vec3 w = direction(Math.max(i / (TABLE_SIZE - 1f), 1e-6f));
            double sum = 0;
            for (int j = 0; j < FACETS_PER_COSINE; j++) {
                Vec3 m = facets.sampleVisible(w, (j + 0.5f) / FACETS_PER_COSINE, lattice(j, GOLDEN));
                Vec3 refracted = Fresnel.refract(w, m, eta);
                sum += refracted.z() < 0 ? (1 - Fresnel.dielectric(w.dot(m), eta)) * facets.g1(refracted) : 0;
            }
            transmittance[i] = (float) (sum / FACETS_PER_COSINE);
        }

        double sum = 0;
        for (int j = 0; j < INTERNAL_SAMPLES; j++) {
            Vec3 w = direction(Floats.sqrt((j + 0.5f) / INTERNAL_SAMPLES));
            Vec3 m = facets.sampleVisible(w, lattice(j, PLASTIC), lattice(j, PLASTIC * PLASTIC));
            Vec3 reflected = w.reflect(m);
            sum += reflected.z() > 0 ? Fresnel.dielectric(w.dot(m), 1 / eta) * facets.g1(reflected) : 0;
        }
        return new Coat(transmittance, (float) (sum / INTERNAL_SAMPLES));
    }

    public float transmittanceAt(float cos) {
        float position = cos * (TABLE_SIZE - 1);
        int index = Math.min((int) position, TABLE_SIZE - 2);
        return Floats.mix(transmittance[index], transmittance[index + 1], position - index);
    }

    private static Vec3 direction(float cos) {
        return new Vec3(Floats.safeSqrt(1 - cos * cos), 0, cos);
    }

    private static float lattice(int index, double step) {
        return Math.min((float) ((0.5 + index * step) % 1), Floats.ALMOST_ONE);
    }
}
