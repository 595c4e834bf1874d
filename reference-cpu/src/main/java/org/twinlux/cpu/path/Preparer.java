package org.twinlux.cpu.path;

import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.surface.Surface;

/** Prepares the BSDF of a path's vertex. A real-time method may blur textures and lobes there. */
@FunctionalInterface
public interface Preparer {
    Preparer EXACT = (bsdf, surface, path, choice) -> bsdf.prepare(surface, path.ray.direction, choice);

    /** As {@link Bsdf#prepare}, at the end of the path's ray. */
    Bsdf.Outcome prepare(Bsdf bsdf, Surface surface, Path path, float choice);
}
