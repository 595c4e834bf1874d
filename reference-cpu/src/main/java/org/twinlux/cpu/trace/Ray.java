package org.twinlux.cpu.trace;

import org.twinlux.core.math.Var3;

/** The points origin + t direction, for t above 0 and up to {@code tMax}. The direction need not be a unit vector. */
public final class Ray {
    public final Var3 origin = new Var3();
    public final Var3 direction = new Var3();
    public float tMax;

    /** The triangle that the ray leaves, or -1. No offset is safe against a sliver's rounding, so it is skipped. */
    public int fromTriangle = -1;

    public int fromPlacement = -1;
}
