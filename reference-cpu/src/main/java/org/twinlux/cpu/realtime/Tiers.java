package org.twinlux.cpu.realtime;

import org.twinlux.core.realtime.TierParameters;
import org.twinlux.core.realtime.TierParameters.Tier;
import org.twinlux.cpu.path.Path;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Tracer;

/** Finds what a path's first bounce meets: on the screen, else in the distance field, else in the BVH. */
final class Tiers {
    // What the last cast found.
    Tier tier = Tier.NONE;
    float confidence;
    float distance;
    boolean usedBvh;

    private final TierParameters parameters;
    private final float far;
    private final Tracer tracer;
    private final ScreenMarch screen;
    private final FieldMarch field;

    Tiers(Scope scope) {
        parameters = scope.parameters().tiers();
        far = 2 * scope.scene().bounds().radius();
        tracer = new Tracer(scope.setup().scene());
        screen = new ScreenMarch(scope);
        field = new FieldMarch(scope);
    }

    /** Sets the path's hit and returns true, or else gives the path all its light. */
    boolean cast(Path path) {
        float range = parameters.rayRange() > 0 ? (float) parameters.rayRange() : Float.POSITIVE_INFINITY;
        float empty = 0;
        usedBvh = false;
        if (parameters.screenTier()) {
            if (accept(Tier.SCREEN, screen.march(path, Math.min(range, far)), path.hit)) {
                return !screen.addAfterglow(path);
            }
            empty = screen.empty;
        }
        if (parameters.fieldTier() && accept(Tier.FIELD, field.march(path, empty, range), path.hit)) {
            return true;
        }
        path.hit.clear(0);
        if (parameters.bvhTier()) {
            usedBvh = true;
            path.ray.origin.add(path.ray.direction.get().times(empty));
            path.ray.tMax = range - empty;
            tracer.nearest(path.ray, path.hit);
        }
        confidence = path.hit.exists() || (usedBvh && range >= far) ? 1 : 0;
        tier = path.hit.exists() ? Tier.BVH : Tier.DISTANT;
        distance = path.hit.exists() ? empty + path.hit.t : far;
        return true;
    }

    private boolean accept(Tier from, float found, Hit hit) {
        confidence = found;
        tier = hit.exists() ? from : Tier.DISTANT;
        distance = hit.exists() ? hit.t : far;
        return found > 0 && found >= (float) parameters.confidence();
    }
}
