package org.twinlux.core.splat;

import org.twinlux.core.photon.KernelProfile;

/** Splats are summed as 64-bit integers, so that their order leaves no mark. Each frame has its own scale. */
public final class FixedPoint {
    private FixedPoint() {}

    /**
     * The greatest power of two by which irradiance can be multiplied, so that even all photons in one cell fit.
     *
     * @param peak the greatest power over area of any photon, summed over the channels
     */
    public static float scale(float peak, int photons) {
        int photonBits = Integer.SIZE - Integer.numberOfLeadingZeros(photons);
        int exponent = Long.SIZE - 2 - KernelProfile.PEAK_BITS - photonBits - (Math.getExponent(peak) + 1);
        // Within these bounds, both the scale and its inverse are normal floats.
        return Math.scalb(1f, Math.clamp(exponent, -120, 120));
    }
}
