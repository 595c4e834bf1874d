package org.twinlux.core.photon;

import org.twinlux.core.math.Floats;

/** How a photon's weight falls off over the unit disc. */
public enum KernelProfile {
    BOX,
    CONE,
    EPANECHNIKOV,
    /** Cut off at three standard deviations. */
    GAUSSIAN;

    private static final float DECAY = 4.5f;
    private static final float GAUSSIAN_PEAK = (float) (DECAY / (1 - Math.exp(-DECAY)));

    /** At the squared distance {@code t2}, from 0 to 1. Its mean over the disc is 1. */
    public float weight(float t2) {
        return switch (this) {
            case BOX -> 1;
            case CONE -> 3 * (1 - Floats.sqrt(t2));
            case EPANECHNIKOV -> 2 * (1 - t2);
            case GAUSSIAN -> GAUSSIAN_PEAK * (float) Math.exp(-DECAY * t2);
        };
    }

    /** The weighted mean of the squared distance, to which the bias on smooth light is proportional. */
    public double secondMoment() {
        return switch (this) {
            case BOX -> 1 / 2.0;
            case CONE -> 3 / 10.0;
            case EPANECHNIKOV -> 1 / 3.0;
            case GAUSSIAN -> 1.0 / DECAY - 1 / Math.expm1(DECAY);
        };
    }
}
