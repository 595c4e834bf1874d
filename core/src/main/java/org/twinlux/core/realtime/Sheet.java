package org.twinlux.core.realtime;

/** What passes store beside the denoiser's frame: so many 32-bit words for each pixel or voxel. */
public enum Sheet {
    /** The first hits of even frames, then of odd ones: t, placement, triangle and the three local coordinates. */
    HITS(6),
    /** Two halves: a light, the two words that choose a point on it, the contribution weight W and the count M. */
    RESERVOIRS(5),
    /** At a reduced rate: the diffuse and the specular light of a pixel's bounce, and 1 if it took one. */
    BOUNCES(7),
    /** The light that a pixel reflected in the last frame, and its ID. */
    AFTERGLOW(4),
    /** A hit within a voxel, as in {@link #HITS}, then its position and its normal. */
    SEEDS(12),
    /** Two halves: the voxel of the nearest seed, or -1. The second holds the result. */
    NEAREST(1),
    // The rest are layers.
    OCCLUSION(1),
    BENT_NORMAL(3),
    SHADOW(1),
    REFLECTION(3),
    DENSITY(1),
    THROUGHPUT(3),
    MIP(1),
    TIER(1),
    CONFIDENCE(1),
    REMOVED(3);

    private final int words;

    Sheet(int words) {
        this.words = words;
    }

    /** Of one entry. */
    public int words() {
        return words;
    }

    public boolean isLayer() {
        return compareTo(OCCLUSION) >= 0;
    }

    /** In words. It is 0 if the plan has no use for it. */
    public int size(RealtimePlan plan) {
        RealtimeParameters p = plan.parameters();
        long pixels = plan.film().pixels();
        long entries = switch (this) {
            case HITS -> 2 * pixels;
            case RESERVOIRS -> plan.resamples() ? 2 * pixels : 0;
            case BOUNCES -> p.rates().reduced() ? pixels : 0;
            case AFTERGLOW -> p.tiers().screenTier() ? pixels : 0;
            case SEEDS -> p.tiers().fieldTier() ? plan.voxels() : 0;
            case NEAREST -> p.tiers().fieldTier() ? 2L * plan.voxels() : 0;
            case OCCLUSION, BENT_NORMAL -> p.occlusion().aoRays() > 0 ? pixels : 0;
            case REMOVED -> p.blur().removesEnergy() ? pixels : 0;
            case SHADOW, REFLECTION, DENSITY, THROUGHPUT, MIP, TIER, CONFIDENCE -> plan.allLayers() ? pixels : 0;
        };
        return Math.toIntExact(entries * words);
    }
}
