package org.twinlux.core.splat;

/** The images that passes hand on, at four floats a pixel. An age is the number of frames that a blend is worth. */
public enum Plane {
    /** The shading normal, turned to the camera, and the view depth. */
    GUIDE,
    /** The view depth's change from one pixel to the next, in x and y. */
    SLOPE,
    /** The way in pixels to where the point was in the last frame, and its view depth there. */
    MOTION,
    /** This frame's irradiance alone, and the photon count of the pixel's tile. */
    SPLATTED,
    /** Irradiance after the temporal filter, and its age. */
    TEMPORAL,
    /** The sum of the directions towards the light, each weighted by its irradiance. */
    TEMPORAL_DIRECTION,
    SPATIAL,
    SPATIAL_DIRECTION,
    /** Every other level of the spatial filter, and then this frame's samples for {@link #DIRECT}. */
    SCRATCH,
    /** Likewise, and then for {@link #RESPONSE}. */
    SCRATCH_DIRECTION,
    /** The sum of the clipped detail coefficients. */
    DETAIL,
    /** All the light that does not come from photons, and its age. */
    DIRECT,
    /** The radiance that the pixel reflects for a unit of irradiance from the mean direction. */
    RESPONSE,
    OLD_GUIDE,
    OLD_IRRADIANCE,
    OLD_DIRECTION,
    OLD_DIRECT,
    OLD_RESPONSE,
    /** The sum of all frames, and the count of samples that were not finite. */
    SUM,
    /** What rounding has added to that sum, and one more than the first frame that was not finite. */
    SUM_ERROR;

    public static final int CHANNELS = 4;

    /** The direction that goes with an irradiance. */
    public Plane direction() {
        return values()[ordinal() + 1];
    }
}
