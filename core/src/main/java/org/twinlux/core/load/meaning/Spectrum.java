package org.twinlux.core.load.meaning;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.interpolation.LinearInterpolator;
import org.apache.commons.math3.analysis.polynomials.PolynomialSplineFunction;
import org.twinlux.core.load.tree.Resources;

/** Colours from functions of the wavelength in nanometres, scaled as in Mitsuba 3: a flat spectrum of 1 has luminance 1. */
public final class Spectrum {
    /** The integral of the y matching function, in nanometres. */
    static final double Y_INTEGRAL = 106.7502594;

    private static final double SHORTEST = 360;
    private static final double LONGEST = 830;
    private static final int STEPS = 1000;

    private static final double[][] XYZ_TO_RGB = {
        {3.240479, -1.537150, -0.498535}, {-0.969256, 1.875991, 0.041556}, {0.055648, -0.204043, 1.057311}
    };

    /** The matching functions x, y and z, then D65. */
    private static final List<PolynomialSplineFunction> CIE = cie();

    private Spectrum() {}

    public static double[] emitted(DoubleUnaryOperator spectrum) {
        double[] xyz = new double[3];
        for (int step = 0; step < STEPS; step++) {
            double lambda = SHORTEST + (LONGEST - SHORTEST) * step / (STEPS - 1);
            double power = spectrum.applyAsDouble(lambda);
            for (int c = 0; c < 3; c++) {
                xyz[c] += power * CIE.get(c).value(lambda) * (LONGEST - SHORTEST) / (STEPS * Y_INTEGRAL);
            }
        }
        return rgb(xyz[0], xyz[1], xyz[2]);
    }

    /** Under D65. */
    public static double[] lit(DoubleUnaryOperator spectrum) {
        return emitted(lambda -> spectrum.applyAsDouble(lambda) * CIE.get(3).value(lambda));
    }

    /** What lies outside the gamut is clipped. */
    public static double[] rgb(double x, double y, double z) {
        double[] rgb = new double[3];
        for (int c = 0; c < 3; c++) {
            rgb[c] = Math.max(XYZ_TO_RGB[c][0] * x + XYZ_TO_RGB[c][1] * y + XYZ_TO_RGB[c][2] * z, 0);
        }
        return rgb;
    }

    /** Planck's law, in W / (m^2 sr nm). */
    public static double blackBody(double kelvins, double lambda) {
        return 1.191042972e20 / (StrictMath.pow(lambda, 5) * StrictMath.expm1(1.438776877e7 / (lambda * kelvins)));
    }

    private static List<PolynomialSplineFunction> cie() {
        List<List<String>> rows = Resources.rows(Spectrum.class, "cie.csv");
        List<double[]> columns = IntStream.range(0, 5)
                .mapToObj(c -> rows.stream()
                        .mapToDouble(row -> Double.parseDouble(row.get(c)))
                        .toArray())
                .toList();
        return columns.stream()
                .skip(1)
                .map(column -> new LinearInterpolator().interpolate(columns.getFirst(), column))
                .toList();
    }
}
