package org.twinlux.experiments.metric;

import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.twinlux.core.image.Image;

/** The mean of a term in t and r, over pixels and channels. {@code scale} is that of its map. */
public record Pointwise(String name, String formula, ErrorMap.Scale scale, DoubleBinaryOperator term)
        implements Metric {
    @Override
    public ToDoubleFunction<Image> against(Image reference) {
        float[] r = Plane.rgb(reference);
        return test -> {
            float[] t = Plane.rgb(test);
            double sum = 0;
            for (int i = 0; i < r.length; i++) {
                sum += term.applyAsDouble(t[i], r[i]);
            }
            return sum / r.length;
        };
    }

    @Override
    public Optional<ErrorMap> map(Image test, Image reference) {
        float[] t = Plane.rgb(test);
        float[] r = Plane.rgb(reference);
        Image means = Image.black(reference.width(), reference.height(), 1);
        for (int i = 0; i < r.length; i++) {
            means.values()[i / 3] += (float) (term.applyAsDouble(t[i], r[i]) / 3);
        }
        return Optional.of(new ErrorMap(means, scale));
    }
}
