package org.twinlux.experiments.metric;

import java.util.PriorityQueue;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.twinlux.core.image.Image;

/** A mean without its largest terms, which rare and very bright samples would otherwise decide. */
record Trimmed(Pointwise plain) implements Metric {
    @Override
    public String name() {
        return plain.name() + "-trimmed";
    }

    @Override
    public String formula() {
        return plain.formula() + ", without the largest 0.1% of the terms";
    }

    @Override
    public ToDoubleFunction<Image> against(Image reference) {
        float[] r = Plane.rgb(reference);
        return test -> mean(Plane.rgb(test), r);
    }

    /** A term joins the sum only once larger ones have displaced it, so huge ones cost no precision. */
    private double mean(float[] t, float[] r) {
        DoubleBinaryOperator terms = plain.term();
        int kept = Metrics.untrimmed(r.length);
        PriorityQueue<Double> largest = new PriorityQueue<>();
        double displaced = Double.NEGATIVE_INFINITY;
        double sum = 0;
        for (int i = 0; i < r.length; i++) {
            double term = terms.applyAsDouble(t[i], r[i]);
            if (term > displaced) {
                largest.add(term);
                if (largest.size() > r.length - kept) {
                    displaced = largest.remove();
                    sum += displaced;
                }
            } else {
                sum += term;
            }
        }
        return sum / kept;
    }
}
