package org.twinlux.core.method;

import static org.twinlux.core.InputException.require;

import java.util.SplittableRandom;

/** Selects a random stream. Users' seeds have the top bit clear and references have it set, so they never meet. */
public record Seed(int key) {
    public static Seed of(long seed) {
        require(
                seed >= 0 && seed <= Integer.MAX_VALUE,
                "a seed lies between 0 and %d, not %d",
                Integer.MAX_VALUE,
                seed);
        return new Seed((int) seed);
    }

    /** A user's stream for one image of a sequence. Frame 0 has this one, and near seeds share none. */
    public Seed ofFrame(int frame) {
        return new Seed((key + frame * 0x9e3779b9) & Integer.MAX_VALUE);
    }

    /** A stream for paths that must be independent of this one's, scattered over all keys. */
    public Seed derived(int purpose) {
        return new Seed(new SplittableRandom(((long) key << 32) + purpose).nextInt());
    }

    /** The stream of one independent replicate of a reference. */
    public static Seed reference(int replicate) {
        return new Seed(Integer.MIN_VALUE | replicate);
    }
}
