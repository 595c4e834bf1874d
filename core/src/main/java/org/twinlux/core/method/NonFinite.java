package org.twinlux.core.method;

import java.util.List;

/** How many samples were NaN or infinite, and which: the first of each pixel, for the first few pixels. */
public record NonFinite(long count, List<Sample> examples) {
    public static final NonFinite NONE = new NonFinite(0, List.of());

    public record Sample(int x, int y, int index) {}
}
