package org.twinlux.experiments.metric;

import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.twinlux.core.image.Image;
import org.twinlux.core.math.Vec3;

/** The mean of a term in t and r, over pixels and channels. */
public record Pointwise(String name, String formula, DoubleBinaryOperator term) implements Metric {
    @Override
    public ToDoubleFunction<Image> against(Image reference) {
        return test -> {
            double sum = 0;
            for (int pixel = 0; pixel < reference.pixels(); pixel++) {
                sum += at(test, reference, pixel);
            }
            return sum / reference.pixels();
        };
    }

    /** The mean over one pixel's channels. */
    public double at(Image test, Image reference, int pixel) {
        Vec3 t = test.color(pixel);
        Vec3 r = reference.color(pixel);
        return (term.applyAsDouble(t.x(), r.x()) + term.applyAsDouble(t.y(), r.y()) + term.applyAsDouble(t.z(), r.z()))
                / 3;
    }
}
