package org.twinlux.experiments.render;

import java.util.stream.Collectors;
import org.twinlux.core.method.NonFinite;

/** Puts a run's NaN and infinite samples into words. */
public final class NonFiniteSamples {
    private NonFiniteSamples() {}

    public static String describe(NonFinite samples) {
        String examples = samples.examples().stream()
                .map(sample -> "pixel (" + sample.x() + ", " + sample.y() + ") sample " + sample.index())
                .collect(Collectors.joining(", "));
        return samples.count() + (samples.count() == 1 ? " sample was" : " samples were") + " NaN or infinite"
                + (examples.isEmpty() ? "" : ": " + examples);
    }
}
