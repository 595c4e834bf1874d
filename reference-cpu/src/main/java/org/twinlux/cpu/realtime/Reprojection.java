package org.twinlux.cpu.realtime;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.cpu.camera.Projection;

/** Writes motion vectors. Both ends are projected by the same steps, so what stands still has exactly none. */
final class Reprojection {
    private final NoisyFrame planes;
    private final Projection now;
    private final Projection then;

    Reprojection(Scope scope) {
        planes = scope.planes();
        now = new Projection(scope.setup().view());
        then = new Projection(scope.frame().oldView());
    }

    /** Returns the depth that the point had. */
    @CanIgnoreReturnValue
    float point(FramePlane plane, int pixel, Var3 position, Affine backwards) {
        Vec3 old = then.toScreen(backwards.pointToWorld(position.get()));
        Vec3 motion = old.minus(now.toScreen(position.get()));
        planes.set(plane, pixel, motion.x(), motion.y());
        return old.z();
    }

    /** The background is infinitely far, so it follows only the camera's turning. */
    void direction(int pixel, Var3 direction) {
        Vec3 old = then.toScreen(then.view().frame().origin().plus(direction.get()));
        Vec3 motion = old.minus(now.toScreen(now.view().frame().origin().plus(direction.get())));
        planes.set(
                FramePlane.MOTION,
                pixel,
                motion.x() * now.view().divergence(),
                motion.y() * now.view().divergence());
    }
}
