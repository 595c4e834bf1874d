package org.twinlux.cpu.light;

import org.twinlux.core.math.Var3;

/** Light that arrives at a point from one direction, if nothing is in the way. */
public final class LightSample {
    /** A unit vector towards the light. */
    public final Var3 direction = new Var3();

    /** Radiance; for a delta light, irradiance. */
    public final Var3 radiance = new Var3();

    /** Where the shadow ray ends, just short of the light. For a sky map, the place on it. */
    public final Var3 target = new Var3();

    /** For a delta light, only the probability of picking it. */
    public float pdf;

    /** The same, but for the probability of picking the light. */
    public float density;

    /** With the light, what draws this sample again. The light tree changes it from what the caller gave. */
    public int bitsU;

    public int light;
    public boolean delta;
    public boolean distant;
}
