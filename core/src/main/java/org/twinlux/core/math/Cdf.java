package org.twinlux.core.math;

import java.util.Arrays;

/**
 * A discrete distribution as running sums in fixed point. Unlike float sums they give every positive weight a chance,
 * and a choice leaves enough bits to be used again.
 *
 * @param sums one more than there are choices, from 0 to {@link #TOTAL}; all 0 if there is nothing to choose
 * @param blockSums every {@link #BLOCK}th sum. Searching these first spares a large table most of its cache misses
 */
public record Cdf(int[] sums, int[] blockSums) {
    public static final int TOTAL = 1 << 30;

    private static final int BLOCK = 32;

    public static Cdf of(double[] weights) {
        double total = Arrays.stream(weights).sum();
        long positive = Arrays.stream(weights).filter(weight -> weight > 0).count();
        int[] sums = new int[weights.length + 1];
        double running = 0;
        int seen = 0;
        for (int i = 0; i < weights.length; i++) {
            if (weights[i] > 0) {
                running += weights[i];
                seen++;
            }
            sums[i + 1] =
                    seen == 0 ? 0 : seen == positive ? TOTAL : seen + (int) (running / total * (TOTAL - positive));
        }
        int[] blockSums = new int[Math.ceilDiv(weights.length, BLOCK)];
        Arrays.setAll(blockSums, block -> sums[BLOCK * block]);
        return new Cdf(sums, blockSums);
    }

    public int size() {
        return sums.length - 1;
    }

    public boolean isEmpty() {
        return sums[sums.length - 1] == 0;
    }

    /** The choice that 32 random bits make. */
    public int choose(int bits) {
        if (sums.length <= 3) {
            return (sums[1] - 1 - (bits >>> 2))
                    >>> 31; // Most tables are of one light, or of a rectangle's two triangles.
        }
        int first = BLOCK * search(blockSums, 0, blockSums.length, bits >>> 2);
        return search(sums, first, Math.min(BLOCK, size() - first), bits >>> 2);
    }

    /** The last of these sums that is not beyond u. */
    private static int search(int[] sums, int first, int length, int u) {
        int low = first;
        for (int count = length; count > 1; count -= count >> 1) {
            // All ones if the middle is not beyond u: a branch here would be mispredicted half of the time.
            low += (count >> 1) & ~((u - sums[low + (count >> 1)]) >> 31);
        }
        return low;
    }

    public float probability(int choice) {
        return (sums[choice + 1] - sums[choice]) * (1f / TOTAL);
    }

    /** Where the bits fell within their choice: a fresh uniform number in [0, 1). */
    public float remainder(int bits, int choice) {
        return Math.min(((bits >>> 2) - sums[choice] + 0.5f) / (sums[choice + 1] - sums[choice]), Floats.ALMOST_ONE);
    }

    /** The running sum at a fractional position, which is clamped to the table. */
    public int sumAt(float position) {
        float clamped = Math.clamp(position, 0f, (float) size());
        int choice = Math.min((int) clamped, size() - 1);
        return sums[choice] + (int) ((clamped - choice) * (sums[choice + 1] - sums[choice]));
    }
}
