package org.twinlux.core.realtime;

import org.twinlux.core.compile.Ball;
import org.twinlux.core.compile.View;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Seed;
import org.twinlux.core.method.Shots;

/**
 * What changes from frame to frame.
 *
 * @param index from 0
 * @param cut whether nothing of the frame before may be used
 */
public record RealtimeFrame(RealtimePlan plan, Seed seed, int index, boolean cut, Shots.Shot shot) {
    public View view() {
        return shot.view().withoutLens();
    }

    public View oldView() {
        return shot.oldView().withoutLens();
    }

    /**
     * Whether the last frame's reservoirs may be reused. Weighing them exactly takes the last frame's lights and
     * shadows, so unbiased reuse goes without when those have changed.
     */
    public boolean keepsReservoirs() {
        RestirParameters restir = plan.parameters().restir();
        return !cut && restir.restirHistory() > 0 && (restir.biased() || !shot.thingsChange());
    }

    /** Which half of the reservoirs a round writes. It reads the other. Round 0 is the temporal one. */
    public int reservoirHalf(int round) {
        return (index * (plan.parameters().restir().restirRounds() + 1) + round) & 1;
    }

    /** The edge of a voxel of the distance field, which is a cube around the scene's bounds. */
    public float voxel() {
        return 2 * shot.scene().bounds().radius() / plan.parameters().tiers().fieldSide();
    }

    public Vec3 fieldCorner() {
        Ball bounds = shot.scene().bounds();
        return bounds.center().minus(Vec3.all(bounds.radius()));
    }
}
