package org.twinlux.core.math;

/** The first nine real spherical harmonics, numbered l (l + 1) + m, without the sign of Condon and Shortley. */
public final class Harmonics {
    private Harmonics() {}

    public static float of(int index, float x, float y, float z) {
        return switch (index) {
            case 0 -> 0.2820948f;
            case 1 -> 0.4886025f * y;
            case 2 -> 0.4886025f * z;
            case 3 -> 0.4886025f * x;
            case 4 -> 1.0925484f * x * y;
            case 5 -> 1.0925484f * y * z;
            case 6 -> 0.3153916f * (3 * z * z - 1);
            case 7 -> 1.0925484f * x * z;
            default -> 0.5462742f * (x * x - y * y);
        };
    }

    /** What a harmonic of radiance is multiplied by to give irradiance. */
    public static float cosineLobe(int index) {
        return index == 0 ? Floats.PI : index < 4 ? 2 * Floats.PI / 3 : Floats.PI / 4;
    }
}
