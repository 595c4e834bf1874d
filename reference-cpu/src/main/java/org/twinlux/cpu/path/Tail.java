package org.twinlux.cpu.path;

import org.twinlux.core.math.Var3;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.surface.Surface;

/** Stands in for the rest of a path, such as a photon map does. Direct light is still the path tracer's. */
public interface Tail {
    /** Sets the radiance that this vertex reflects of indirect light, in the part of its BSDF that the tail takes over. */
    void estimate(Surface surface, Bsdf bsdf, int depth, Var3 radiance);

    /** Sets the share of the BSDF's last sample that it leaves to the path. */
    void onward(Bsdf bsdf, Var3 share);
}
