package org.twinlux.cpu.realtime;

import org.twinlux.core.compile.View;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.realtime.TierParameters;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.cpu.camera.Projection;
import org.twinlux.cpu.path.Path;

/** Marches a ray across the depth buffer, a pixel at a time. */
final class ScreenMarch {
    /** Confidence fades over this share of the film at its edges. */
    private static final float BORDER = 0.05f;

    /** A ray must be this share of the depth behind a surface to meet it, or it would meet the one that it leaves. */
    private static final float SKIN = 1e-3f;

    /** How far the last ray was seen to be free. */
    float empty;

    private final Scope scope;
    private final View view;
    private final Projection projection;
    private final TierParameters parameters;
    private int found;

    ScreenMarch(Scope scope) {
        this.scope = scope;
        view = scope.setup().view();
        projection = new Projection(view);
        parameters = scope.parameters().tiers();
    }

    /** Returns the confidence in the hit that it gives the path. Off the film or behind a surface, it knows nothing. */
    float march(Path path, float range) {
        empty = 0;
        Vec3 start = projection.toScreen(path.ray.origin.get());
        float rise = view.frame().vectorToLocal(path.ray.direction.get()).z();
        float length = rise < 0 ? Math.min(range, 0.99f * (view.nearClip() - start.z()) / rise) : range;
        Vec3 end = projection.toScreen(path.ray.origin.get().plus(length, path.ray.direction.get()));
        float pixels = Math.max(Math.abs(end.x() - start.x()), Math.abs(end.y() - start.y()));
        float lastT = 0;
        for (int step = 1; step <= parameters.screenSteps() && step <= pixels && length > 0; step++) {
            // Distance over depth is linear on the screen.
            float s = step / pixels;
            float t = length * s * view.spanAt(start.z()) / Floats.mix(view.spanAt(end.z()), view.spanAt(start.z()), s);
            float x = Floats.mix(start.x(), end.x(), s);
            float y = Floats.mix(start.y(), end.y(), s);
            found = scope.pixelAt((int) Floats.floor(x), (int) Floats.floor(y));
            if (found < 0) {
                return 0;
            }
            float depth = scope.depthNear(found, x - Floats.floor(x) - 0.5f, y - Floats.floor(y) - 0.5f);
            if (scope.get(FramePlane.DEPTH, found) > 0 && start.z() + t * rise > depth * (1 + SKIN)) {
                scope.sheets().load(Sheet.HITS, scope.hitEntry(found, 0), path.hit);
                path.hit.t = t;
                float gap = Floats.positive(start.z() + Math.min(t * rise, lastT * rise) - depth);
                boolean facing = scope.get3(FramePlane.GEOMETRIC_NORMAL, found).dot(path.ray.direction.get()) < 0;
                return facing
                        ? fade(x, y) * Floats.positive(1 - gap / ((float) parameters.screenThickness() * depth))
                        : 0;
            }
            // A step behind, since a pixel's tangent plane may run on past a corner.
            empty = lastT;
            lastT = t;
        }
        return 0;
    }

    private float fade(float x, float y) {
        float across = Math.min(x, view.width() - x) / view.width();
        float down = Math.min(y, view.height() - y) / view.height();
        return Math.min(Math.min(across, down) / BORDER, 1);
    }

    /**
     * Gives the path the light that its hit reflected in the last frame. It cannot if that is unknown, if only direct
     * light is wanted, or on an emitter, whose light needs its MIS weight.
     */
    boolean addAfterglow(Path path) {
        int old = scope.frame().cut() ? -1 : scope.oldPixel(found);
        boolean known = old >= 0
                && scope.parameters().path().maxDepth() != 2
                && scope.get3(FramePlane.EMISSION, found).max() == 0
                && scope.sheets().get(Sheet.AFTERGLOW, old, Afterglow.ID) == scope.get(FramePlane.ID, found);
        if (known) {
            path.radiance.add(scope.sheets().get3(Sheet.AFTERGLOW, old, 0));
        }
        return known;
    }
}
