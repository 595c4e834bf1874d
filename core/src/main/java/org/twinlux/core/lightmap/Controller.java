package org.twinlux.core.lightmap;

import java.nio.ByteBuffer;
import org.twinlux.core.lightmap.LightmapParameters.Control;

/** Chooses the paths of each queued site, so that an iteration stays near its budget. Times are in seconds. */
final class Controller {
    static final int STATE_BYTES = 2 * Double.BYTES;

    private static final double BAND = 0.15;
    private static final double DAMPING = 0.9;
    private static final double STEEPEST_CUT = 0.25;

    /** A tenth of the chapter's: among many lights, even one path for each texel of a whole atlas overruns a frame. */
    private static final double LEAST_RATIO = 1e-4;

    /** Paths get this share of the budget even if the caches have spent it all. */
    private static final double LEAST_SHARE = 0.1;

    /** Until a path has been timed, an iteration traces this share of what the twin likes to trace at once. */
    private static final double FIRST_SHARE = 1.0 / 128;

    private final LightmapParameters.Schedule schedule;
    private final double budget;
    private final int samplesAtOnce;

    /** The chapter's state: a share of {@code max-paths}. */
    private double ratio;

    /** With all that follows the tracing. 0 if it is not known yet. */
    private double secondsPerPath;

    Controller(LightmapParameters.Schedule schedule, int samplesAtOnce) {
        this.schedule = schedule;
        this.samplesAtOnce = samplesAtOnce;
        budget = 1e-3 * schedule.budgetMs();
        restart();
    }

    void restart() {
        ratio = Math.clamp((double) schedule.paths() / schedule.maxPaths(), LEAST_RATIO, 1);
        secondsPerPath = 0;
    }

    /** The {@link Round#dose} of so many sites, in an iteration that has spent this much on its caches and its queue. */
    int dose(int sites, double spent) {
        double paths = budget == 0
                ? schedule.paths()
                : schedule.controller() == Control.PUBLISHED ? ratio * schedule.maxPaths() : fitting(sites, spent);
        return (int) Math.ceil(paths * (1 << Round.DOSE_BITS));
    }

    /** Learns from an iteration that took {@code total}, and had {@code spent} that much before it traced. */
    void observe(int sites, int dose, double spent, double total) {
        if (budget > 0) {
            ratio = next(ratio, total, budget);
            secondsPerPath = sites == 0 ? secondsPerPath : (total - spent) * (1 << Round.DOSE_BITS) / dose / sites;
        }
    }

    void save(ByteBuffer to) {
        to.putDouble(ratio).putDouble(secondsPerPath);
    }

    void restore(ByteBuffer from) {
        ratio = from.getDouble();
        secondsPerPath = from.getDouble();
    }

    /** Few paths cost more each than many do, so this approaches the budget from below. */
    private double fitting(int sites, double spent) {
        double paths = secondsPerPath == 0
                ? Math.min(FIRST_SHARE * samplesAtOnce / sites, schedule.paths())
                : Math.max(budget - spent, LEAST_SHARE * budget) / (secondsPerPath * sites);
        return Math.min(paths, schedule.maxPaths());
    }

    /** The chapter's rule. */
    static double next(double ratio, double time, double budget) {
        if (Math.abs(time - budget) <= BAND * budget) {
            return ratio;
        }
        double factor = time > budget ? DAMPING * Math.max(budget / time, STEEPEST_CUT) : 1 / DAMPING;
        return Math.clamp(ratio * factor, LEAST_RATIO, 1);
    }
}
