package org.twinlux.core.load.mitsuba;

import static org.twinlux.core.InputException.require;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.interpolation.LinearInterpolator;
import org.apache.commons.math3.analysis.polynomials.PolynomialSplineFunction;
import org.twinlux.core.InputException;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Resources;
import org.twinlux.core.load.tree.SearchPath;

/** Turns a {@code <spectrum>} into the colour that it has in Mitsuba 3's RGB mode. */
final class Spectra {
    private static final double SHORTEST = 360;
    private static final double LONGEST = 830;
    private static final int STEPS = 1000;

    /** The integral of the y matching function, in nanometres. */
    private static final double Y_INTEGRAL = 106.7502594;

    private static final double[][] XYZ_TO_RGB = {
        {3.240479, -1.537150, -0.498535}, {-0.969256, 1.875991, 0.041556}, {0.055648, -0.204043, 1.057311}
    };

    /** The matching functions x, y and z, then D65. */
    private static final List<PolynomialSplineFunction> CIE = cie();

    private Spectra() {}

    /** An emitted spectrum is taken as it is, so a flat one is slightly pink; any other is lit by D65. */
    static double[] toRgb(Element element, Element parent, SearchPath searchPath) {
        boolean emitted = parent.tag().equals("emitter");
        if (element.has("value") && element.has("filename")) {
            throw element.place().error("give 'value' or 'filename', not both");
        }
        if (!element.has("filename") && !element.get("value").contains(":")) {
            double[] c = element.scalar("value").numbers();
            return emitted && c.length == 1 ? rgb(new double[] {c[0], c[0], c[0]}, Double.MAX_VALUE) : c;
        }
        boolean bounded = !emitted && !List.of("eta", "k").contains(element.name());
        return element.place().locate(() -> {
            String pairs = element.has("filename")
                    ? read(searchPath.find(element.get("filename"), element.place()))
                    : element.get("value").replace(':', ' ');
            double[] xyz = integrate(curve(new Node.Scalar(pairs, element.place()).numbers()), emitted);
            return rgb(xyz, bounded ? 1 : Double.MAX_VALUE);
        });
    }

    private static String read(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1).replaceAll("#.*", "");
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    private static PolynomialSplineFunction curve(double[] pairs) {
        int count = pairs.length / 2;
        require(count >= 2 && pairs.length % 2 == 0, "a spectrum needs two or more pairs of wavelength and value");
        double[] wavelengths = new double[count];
        double[] values = new double[count];
        for (int i = 0; i < count; i++) {
            wavelengths[i] = pairs[2 * i];
            values[i] = pairs[2 * i + 1];
            require(i == 0 || wavelengths[i] > wavelengths[i - 1], "a spectrum's wavelengths must increase");
        }
        return new LinearInterpolator().interpolate(wavelengths, values);
    }

    private static double[] integrate(PolynomialSplineFunction spectrum, boolean emitted) {
        double[] xyz = new double[3];
        for (int step = 0; step < STEPS; step++) {
            double lambda = SHORTEST + (LONGEST - SHORTEST) * step / (STEPS - 1);
            if (spectrum.isValidPoint(lambda)) {
                double power =
                        spectrum.value(lambda) * (emitted ? 1 : CIE.get(3).value(lambda));
                for (int c = 0; c < 3; c++) {
                    xyz[c] += power * CIE.get(c).value(lambda) * (LONGEST - SHORTEST) / (STEPS * Y_INTEGRAL);
                }
            }
        }
        return xyz;
    }

    private static double[] rgb(double[] xyz, double max) {
        return Arrays.stream(XYZ_TO_RGB)
                .mapToDouble(row -> Math.clamp(row[0] * xyz[0] + row[1] * xyz[1] + row[2] * xyz[2], 0, max))
                .toArray();
    }

    private static List<PolynomialSplineFunction> cie() {
        List<List<String>> rows = Resources.rows(Spectra.class, "cie.csv");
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
