package org.twinlux.core.lightmap;

/** Keeps an iteration near its budget, by a ratio that scales the paths of each texel. */
final class Controller {
    private static final double BAND = 0.15;
    private static final double DAMPING = 0.9;
    private static final double STEEPEST_CUT = 0.25;

    /** A tenth of the chapter's: among many lights, even one path for each texel of a whole atlas overruns a frame. */
    private static final double LEAST_RATIO = 1e-4;

    private Controller() {}

    static double first(LightmapParameters.Schedule schedule) {
        return Math.clamp((double) schedule.paths() / schedule.maxPaths(), LEAST_RATIO, 1);
    }

    /** The time and the budget have one unit. */
    static double next(double ratio, double time, double budget) {
        if (Math.abs(time - budget) <= BAND * budget) {
            return ratio;
        }
        double factor = time > budget ? DAMPING * Math.max(budget / time, STEEPEST_CUT) : 1 / DAMPING;
        return Math.clamp(ratio * factor, LEAST_RATIO, 1);
    }
}
