package org.twinlux.experiments.analysis;

import org.twinlux.experiments.metric.Quantity;
import org.twinlux.experiments.stats.Curve;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.stats.Gain;

/**
 * One entry in one quantity, against its baseline.
 *
 * @param errorRatio at equal time, or over the frames of a moving image
 * @param stepRatio the error ratio after equally many steps
 */
public record Standing(
        Entry entry, Quantity quantity, Curve curve, Entry baseline, Gain speedup, Gain errorRatio, Gain stepRatio) {

    static Standing of(Entry entry, Entry baseline, Quantity quantity) {
        Curve curve = entry.curve(quantity);
        if (entry.index() == baseline.index()) {
            return new Standing(entry, quantity, curve, baseline, Gain.NONE, Gain.NONE, Gain.NONE);
        }
        Curve base = baseline.curve(quantity);
        double limit = Math.max(entry.lowestTrusted(quantity), baseline.lowestTrusted(quantity));
        if (entry.run().moving()) {
            return new Standing(
                    entry, quantity, curve, baseline, Gain.NONE, Gain.overFrames(base, curve, limit), Gain.NONE);
        }
        boolean sameSteps =
                entry.run().setup().stepUnit().equals(baseline.run().setup().stepUnit());
        return new Standing(
                entry,
                quantity,
                curve,
                baseline,
                Gain.atEqualError(base, curve, limit),
                Gain.atEqualTime(base, curve, limit),
                sameSteps ? Gain.atEqualSteps(base, curve, limit) : Gain.NONE);
    }

    public boolean isBaseline() {
        return entry.index() == baseline.index();
    }

    /** At the end of the budget, or the mean over the frames of a moving image. */
    public Estimate value() {
        return entry.run().moving() ? curve.average() : curve.end().value();
    }

    public double error() {
        return entry.run().moving() ? curve.mean().average() : curve.mean().finalError();
    }

    public double lowestTrusted() {
        return entry.lowestTrusted(quantity);
    }

    public boolean atFloor() {
        return error() < lowestTrusted();
    }

    /** The power of the steps that the error falls with. */
    public Estimate slope() {
        double floor =
                entry.floor(quantity).map(own -> quantity.asError(own.total())).orElse(0.0);
        return entry.run().moving() ? Estimate.NONE : curve.slope(floor, lowestTrusted());
    }
}
