package org.twinlux.core.realtime;

/** The passes of a frame before the denoiser's, in their order. Each is a class on the CPU and a kernel on the GPU. */
public enum Pass {
    /** Casts a ray through each pixel's centre, and writes the denoiser's guides. */
    GBUFFER,
    /** Finds a surface in each voxel that has one. */
    FIELD_SEEDS,
    /** Finds each voxel's nearest seed, one axis in each turn. */
    FIELD_SWEEP,
    /** Resamples direct light: new candidates and the last frame's in turn 0, then neighbours. The last turn shades. */
    RESERVOIRS,
    /** Adds one path to each pixel's signals in each turn. */
    LIGHTING,
    /** Fills in the bounces of the pixels that took none. */
    UPSAMPLING,
    /** Keeps the light that each pixel reflects, for the next frame's screen-space rays. */
    AFTERGLOW,
    OCCLUSION;

    /** How often a frame of this plan runs it, at most. */
    public int turns(RealtimePlan plan) {
        RealtimeParameters p = plan.parameters();
        return switch (this) {
            case GBUFFER -> 1;
            case FIELD_SEEDS -> p.tiers().fieldTier() ? 1 : 0;
            case FIELD_SWEEP -> p.tiers().fieldTier() ? 3 : 0;
            case RESERVOIRS -> plan.resamples() ? p.restir().restirRounds() + 1 : 0;
            case LIGHTING -> p.samples();
            case UPSAMPLING -> p.rates().reduced() ? 1 : 0;
            case AFTERGLOW -> p.tiers().screenTier() ? 1 : 0;
            case OCCLUSION -> p.occlusion().aoRays() > 0 ? 1 : 0;
        };
    }

    /** Whether it goes over the distance field's voxels, and not over pixels. */
    public boolean buildsField() {
        return this == FIELD_SEEDS || this == FIELD_SWEEP;
    }
}
