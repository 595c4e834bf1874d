package org.twinlux.cpu.splat;

import org.twinlux.core.math.Vec3;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.Planes;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatParameters;

/** Blends the shaded samples with the last frame's, which also smooths edges and textures, and adds up the frames. */
final class Composer implements PixelPass {
    private final SplatFrame frame;
    private final Planes<float[]> planes;
    private final History history;
    private final float[] sums;
    private final float[] errors;

    Composer(SplatFrame frame, Planes<float[]> planes) {
        this.frame = frame;
        this.planes = planes;
        history = new History(frame, planes);
        sums = planes.get(Plane.SUM);
        errors = planes.get(Plane.SUM_ERROR);
    }

    @Override
    public void run(int x, int y, int at) {
        Vec3 direct = Vec3.load(planes.get(Plane.SCRATCH), at);
        Vec3 response = Vec3.load(planes.get(Plane.SCRATCH_DIRECTION), at);
        boolean finite = direct.isFinite() && response.isFinite();
        if (!finite) {
            errors[at + 3] = sums[at + 3] == 0 ? frame.index() + 1 : errors[at + 3];
            sums[at + 3]++;
        }
        SplatParameters parameters = frame.plan().parameters();
        float[] oldDirect = planes.get(Plane.OLD_DIRECT);
        history.find(x, y, at, oldDirect, (float) parameters.directHistory());
        history.blend(finite ? direct : Vec3.ZERO, oldDirect, planes.get(Plane.DIRECT), at);
        history.blend(finite ? response : Vec3.ZERO, planes.get(Plane.OLD_RESPONSE), planes.get(Plane.RESPONSE), at);
        if (parameters.average()) {
            accumulate(at);
        }
    }

    /** By Kahan's summation. */
    private void accumulate(int at) {
        Vec3 indirect = Vec3.load(planes.get(Plane.RESPONSE), at)
                .times(Vec3.load(planes.get(frame.plan().filtered()), at));
        Vec3 term = Vec3.load(planes.get(Plane.DIRECT), at).plus(indirect).minus(Vec3.load(errors, at));
        Vec3 before = Vec3.load(sums, at);
        Vec3 after = before.plus(term);
        after.store(sums, at);
        after.minus(before).minus(term).store(errors, at);
    }
}
