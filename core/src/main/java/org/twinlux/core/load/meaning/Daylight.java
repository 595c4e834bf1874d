package org.twinlux.core.load.meaning;

import java.util.stream.IntStream;
import org.twinlux.core.math.Vec3;

/** The sky and the sun of Preetham, Shirley and Smits (1999), in the units of {@link Spectrum}. */
final class Daylight {
    /** Below this the fit turns negative. */
    static final double LEAST_TURBIDITY = 2;

    /** Perez's A to E for luminance, x and y: each a slope by turbidity, then an offset. */
    private static final double[][] PEREZ = {
        {0.1787, -1.4630, -0.3554, 0.4275, -0.0227, 5.3251, 0.1206, -2.5771, -0.0670, 0.3703},
        {-0.0193, -0.2592, -0.0665, 0.0008, -0.0004, 0.2125, -0.0641, -0.8989, -0.0033, 0.0452},
        {-0.0167, -0.2608, -0.0950, 0.0092, -0.0079, 0.2102, -0.0441, -1.6537, -0.0109, 0.0529}
    };

    /** The zenith's x and y: for turbidity squared, turbidity and 1, a cubic in the sun's angle from the zenith. */
    private static final double[][] ZENITH = {
        {0.00166, -0.00375, 0.00209, 0, -0.02903, 0.06377, -0.03202, 0.00394, 0.11693, -0.21196, 0.06052, 0.25886},
        {0.00275, -0.00610, 0.00317, 0, -0.04214, 0.08970, -0.04153, 0.00516, 0.15346, -0.26756, 0.06670, 0.26688}
    };

    /** The published sky is brighter than Mitsuba's, and its haze thicker. These fitted factors bring the two together. */
    private static final double SKY_FIT = 0.62;

    private static final double HAZE_FIT = 0.45;
    private static final double SUN_FIT = 0.96;

    private static final double LUMENS_PER_WATT = 683;
    private static final double SUN_KELVINS = 5778;
    private static final double SUN_STERADIANS = 6.8e-5;

    private final double turbidity;
    private final double sunTheta;
    private final double[][] shapes = new double[3][5];

    /** Luminance, x and y at the zenith, each over Perez's function there. */
    private final double[] scales = new double[3];

    /** For a sun above the horizon. */
    Daylight(double turbidity, double sunTheta) {
        this.turbidity = turbidity;
        this.sunTheta = sunTheta;
        double t = Math.max(turbidity, LEAST_TURBIDITY);
        double kilonits = (4.0453 * t - 4.9710) * StrictMath.tan((4.0 / 9 - t / 120) * (Math.PI - 2 * sunTheta))
                - 0.2155 * t
                + 2.4192;
        scales[0] = SKY_FIT * 1000 * kilonits / (LUMENS_PER_WATT * Spectrum.Y_INTEGRAL);
        for (int c = 0; c < 3; c++) {
            for (int i = 0; i < 5; i++) {
                shapes[c][i] = PEREZ[c][2 * i] * t + PEREZ[c][2 * i + 1];
            }
            for (int i = 0; c > 0 && i < 12; i++) {
                int power = 2 - i / 4;
                scales[c] += ZENITH[c - 1][i] * StrictMath.pow(t, power) * StrictMath.pow(sunTheta, 3 - i % 4);
            }
            scales[c] /= gradation(c, 1) * indicatrix(c, sunTheta, StrictMath.cos(sunTheta));
        }
    }

    /** The radiance of a ring of the sky, by the angle from the sun and that angle's cosine. */
    Ring ring(double cosTheta) {
        double[] ring = IntStream.range(0, 3)
                .mapToDouble(c -> scales[c] * gradation(c, cosTheta))
                .toArray();
        return (gamma, cosGamma) -> {
            double luminance = ring[0] * indicatrix(0, gamma, cosGamma);
            double x = ring[1] * indicatrix(1, gamma, cosGamma);
            double y = ring[2] * indicatrix(2, gamma, cosGamma);
            return color(Spectrum.rgb(luminance * x / y, luminance, luminance * (1 - x - y) / y));
        };
    }

    @FunctionalInterface
    interface Ring {
        Vec3 radiance(double gamma, double cosGamma);
    }

    /** A black body behind air, haze and 3.5 mm of ozone, whose band in the visible is taken as a Gaussian. */
    Vec3 sunIrradiance() {
        double airMass =
                1 / (StrictMath.cos(sunTheta) + 0.15 * StrictMath.pow(93.885 - Math.toDegrees(sunTheta), -1.253));
        return color(Spectrum.emitted(lambda -> {
            double air = 0.008735 * StrictMath.pow(lambda / 1000, -4.08);
            double haze = HAZE_FIT * (0.04608 * turbidity - 0.04586) * StrictMath.pow(lambda / 1000, -1.3);
            double ozone = 0.35 * 0.125 * StrictMath.exp(-StrictMath.pow((lambda - 590) / 75, 2));
            return SUN_FIT
                    * SUN_STERADIANS
                    * Spectrum.blackBody(SUN_KELVINS, lambda)
                    * StrictMath.exp(-airMass * (air + haze + ozone));
        }));
    }

    private double gradation(int c, double cosTheta) {
        return 1 + shapes[c][0] * StrictMath.exp(shapes[c][1] / cosTheta);
    }

    private double indicatrix(int c, double gamma, double cosGamma) {
        return 1 + shapes[c][2] * StrictMath.exp(shapes[c][3] * gamma) + shapes[c][4] * cosGamma * cosGamma;
    }

    private static Vec3 color(double[] rgb) {
        return Vec3.of(rgb[0], rgb[1], rgb[2]);
    }
}
