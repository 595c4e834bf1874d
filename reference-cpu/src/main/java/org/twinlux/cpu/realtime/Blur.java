package org.twinlux.cpu.realtime;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.realtime.BlurParameters;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.path.Path;
import org.twinlux.cpu.path.Preparer;
import org.twinlux.cpu.surface.Surface;

/** Prepares a path's vertices with filtered textures and regularised lobes, as far as those are switched on. */
final class Blur implements Preparer {
    private final @Nullable RayCone cone;
    private final float leastAlpha;
    private boolean bouncedRough;

    Blur(Scope scope, boolean regularises) {
        BlurParameters parameters = scope.parameters().blur();
        cone = parameters.cones() ? new RayCone(scope) : null;
        leastAlpha = regularises ? (float) parameters.regularise() : 0;
    }

    void start(int pixel) {
        bouncedRough = false;
        if (cone != null) {
            cone.start(pixel);
        }
    }

    @Override
    public Bsdf.Outcome prepare(Bsdf bsdf, Surface surface, Path path, float choice) {
        surface.textures.level = 0;
        surface.textures.footprint = cone != null ? cone.footprint(surface, path) : 0;
        Bsdf.Outcome outcome = bsdf.prepare(surface, path.ray.direction, choice);
        surface.textures.footprint = 0; // Light sampling reads emitters unfiltered, so hits must too.
        bouncedRough |= path.pdf > 0;
        if (leastAlpha > 0 && bouncedRough && outcome == Bsdf.Outcome.SCATTERS) {
            bsdf.roughen(leastAlpha);
        }
        return outcome;
    }
}
