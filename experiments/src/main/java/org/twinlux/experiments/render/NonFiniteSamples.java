package org.twinlux.experiments.render;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.NonFinite;

/** Finds and names values that are NaN or infinite. */
public final class NonFiniteSamples {
    private NonFiniteSamples() {}

    /** The pixels with a channel that is NaN or infinite. */
    public static IntStream pixels(Image image) {
        return IntStream.range(0, image.pixels())
                .filter(pixel -> !image.color(pixel).isFinite());
    }

    public static String describe(NonFinite samples) {
        String examples = samples.examples().stream()
                .map(sample -> "pixel (" + sample.x() + ", " + sample.y() + ") sample " + sample.index())
                .collect(Collectors.joining(", "));
        return samples.count() + (samples.count() == 1 ? " sample was" : " samples were") + " NaN or infinite"
                + (examples.isEmpty() ? "" : ": " + examples);
    }
}
