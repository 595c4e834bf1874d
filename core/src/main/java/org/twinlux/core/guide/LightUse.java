package org.twinlux.core.guide;

import static org.twinlux.core.guide.GuideField.LIGHT_GROUPS;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * What a cell's light samples have found. Variance times cost is least if each group's chance goes with the root of its
 * mean squared share of a pixel, so lights that walls hide get few shadow rays.
 *
 * @param squares for each group, a fading sum of {@link Tally#LIGHTS}
 * @param vertices the fading count of all that might have sampled a light
 */
record LightUse(double[] squares, double vertices) {
    static final LightUse UNKNOWN = new LightUse(new double[LIGHT_GROUPS], 0);
    static final int BYTES = (LIGHT_GROUPS + 1) * Double.BYTES;

    /** The share of the sums that is kept from round to round. */
    private static final double MEMORY = 0.7;

    /** A boost of 1 counts as this many vertices. */
    private static final double INERTIA = 30;

    /** A group is worth a shadow ray at every vertex if its share of a pixel is one part in this many. */
    private static final double PATIENCE = 3;

    LightUse fitted(Tally tally) {
        double[] sums = new double[LIGHT_GROUPS];
        Arrays.setAll(sums, group -> MEMORY * squares[group] + tally.sum(Tally.LIGHTS + group));
        long more = IntStream.rangeClosed(0, GuideField.MAX_LOBES)
                .mapToLong(k -> tally.count(Tally.DRAWN + k))
                .sum();
        return new LightUse(sums, MEMORY * vertices + more);
    }

    double boost(int group) {
        return Math.sqrt((PATIENCE * PATIENCE * squares[group] + INERTIA) / (vertices + INERTIA));
    }

    void save(ByteBuffer to) {
        Arrays.stream(squares).forEach(to::putDouble);
        to.putDouble(vertices);
    }

    static LightUse read(ByteBuffer from) {
        return new LightUse(
                DoubleStream.generate(from::getDouble).limit(LIGHT_GROUPS).toArray(), from.getDouble());
    }
}
