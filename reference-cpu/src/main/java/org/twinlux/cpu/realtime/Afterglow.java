package org.twinlux.cpu.realtime;

import org.twinlux.core.math.Vec3;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.svgf.FramePlane;

/** Keeps the light that each pixel reflects, undenoised. A glossy surface keeps none: it looks different from elsewhere. */
final class Afterglow extends Worker {
    /** The word of an entry that holds the pixel's ID, or 0 if it keeps no light. */
    static final int ID = 3;

    private final Scope scope;

    Afterglow(Scope scope) {
        this.scope = scope;
    }

    @Override
    void work(int pixel) {
        Vec3 light = scope.get3(FramePlane.DIRECT, pixel)
                .plus(scope.get3(FramePlane.INDIRECT, pixel))
                .times(scope.get3(FramePlane.ALBEDO, pixel));
        boolean matt = scope.get3(FramePlane.SPECULAR_ALBEDO, pixel).max() == 0;
        scope.sheets().set(Sheet.AFTERGLOW, pixel, 0, light);
        scope.sheets().set(Sheet.AFTERGLOW, pixel, ID, matt && light.isFinite() ? scope.get(FramePlane.ID, pixel) : 0);
    }
}
