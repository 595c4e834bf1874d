package org.twinlux.core.load.mitsuba;

import static org.twinlux.core.InputException.require;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.analysis.interpolation.LinearInterpolator;
import org.apache.commons.math3.analysis.polynomials.PolynomialSplineFunction;
import org.twinlux.core.FileBytes;
import org.twinlux.core.load.meaning.Spectrum;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.SearchPath;

/** Turns a {@code <spectrum>} into the colour that it has in Mitsuba 3's RGB mode. */
final class Spectra {
    private Spectra() {}

    /** An emitted spectrum is taken as it is, so a flat one is slightly pink; any other is lit by D65. */
    static double[] toRgb(Element element, Element parent, SearchPath searchPath) {
        boolean emitted = parent.tag().equals("emitter");
        if (element.has("value") && element.has("filename")) {
            throw element.place().error("give 'value' or 'filename', not both");
        }
        if (!element.has("filename") && !element.get("value").contains(":")) {
            double[] c = element.scalar("value").numbers();
            return emitted && c.length == 1 ? Spectrum.rgb(c[0], c[0], c[0]) : c;
        }
        boolean bounded = !emitted && !List.of("eta", "k").contains(element.name());
        return element.place().locate(() -> {
            String pairs = element.has("filename")
                    ? read(searchPath.find(element.get("filename"), element.place()))
                    : element.get("value").replace(':', ' ');
            return toRgb(new Node.Scalar(pairs, element.place()).numbers(), emitted, bounded);
        });
    }

    private static String read(Path file) {
        return new String(FileBytes.read(file), StandardCharsets.UTF_8).replaceAll("^\uFEFF|#.*", "");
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

    private static double[] toRgb(double[] pairs, boolean emitted, boolean bounded) {
        PolynomialSplineFunction curve = curve(pairs);
        DoubleUnaryOperator spectrum = lambda -> curve.isValidPoint(lambda) ? curve.value(lambda) : 0;
        return Arrays.stream(emitted ? Spectrum.emitted(spectrum) : Spectrum.lit(spectrum))
                .map(c -> bounded ? Math.min(c, 1) : c)
                .toArray();
    }

    /** For a black body, or for D65, which is white. */
    static double[] ofPlugin(String type, Fields fields) {
        double scale = fields.number("scale", 1);
        double[] rgb = type.equals("blackbody")
                ? blackBody(fields.required("temperature"))
                : fields.optional("color").map(Node::numbers).orElse(new double[] {1});
        return Arrays.stream(rgb).map(c -> scale * c).toArray();
    }

    /** Old files write the unit. */
    private static double[] blackBody(Node temperature) {
        double kelvins =
                new Node.Scalar(temperature.text().replaceFirst("(?i)k\\s*$", ""), temperature.place()).number();
        if (kelvins <= 0) {
            throw temperature.expected("a temperature above 0 kelvins");
        }
        return Spectrum.emitted(lambda -> Spectrum.blackBody(kelvins, lambda));
    }
}
