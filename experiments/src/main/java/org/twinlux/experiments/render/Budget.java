package org.twinlux.experiments.render;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.twinlux.core.InputException;
import org.twinlux.core.method.Run;
import org.twinlux.experiments.text.Numbers;

/** When a run stops: after so many steps, or so many seconds of its own work. */
public sealed interface Budget {
    /** The share of the budget that the run has used. */
    double used(Run run);

    /** How many more steps fit, judged by the run's pace so far; 0 once the budget is spent. */
    int stepsLeft(Run run);

    record Steps(int steps) implements Budget {
        public Steps {
            InputException.require(steps >= 1, "the number of samples must be at least 1, not %d", steps);
        }

        @Override
        public double used(Run run) {
            return (double) run.steps() / steps;
        }

        @Override
        public int stepsLeft(Run run) {
            return Math.max(0, steps - run.steps());
        }

        @Override
        public String toString() {
            return steps + " spp";
        }
    }

    /** A run takes at least one step, and ends with the step that crosses the limit. */
    record Time(double seconds) implements Budget {
        private static final Pattern FORM = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+) ?(ms|s|m|min|h)");

        public Time {
            InputException.require(seconds > 0, "a time must be above zero");
        }

        public static Time parse(String text) {
            Matcher parts = FORM.matcher(text.strip());
            InputException.require(parts.matches(), "a time looks like 500ms, 10s, 2m or 1.5h, not '%s'", text);
            double unit = switch (parts.group(2)) {
                case "ms" -> 1e-3;
                case "s" -> 1;
                case "h" -> 3600;
                default -> 60;
            };
            return new Time(Double.parseDouble(parts.group(1)) * unit);
        }

        @Override
        public double used(Run run) {
            return run.cost().seconds() / seconds;
        }

        @Override
        public int stepsLeft(Run run) {
            if (run.steps() == 0) {
                return 1;
            }
            double used = used(run);
            return used >= 1
                    ? 0
                    : (int) Math.min(Math.ceil(run.steps() * (1 / used - 1)), Integer.MAX_VALUE - run.steps());
        }

        @Override
        public String toString() {
            return Numbers.duration(seconds);
        }
    }
}
