package org.twinlux.cpu.splat;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.Planes;
import org.twinlux.core.splat.SplatFrame;

/** The last frame's four pixels around where a point was, weighted by how well they match it. */
final class History {
    private final SplatFrame frame;
    private final Edges edges;
    private final float[] motion;
    private final float[] oldGuide;
    private final int[] taps = new int[4];
    private final float[] weights = new float[4];
    private float match;

    /** Of the history in a blend. */
    private float share;

    History(SplatFrame frame, Planes<float[]> planes) {
        this.frame = frame;
        edges = new Edges(frame, planes);
        motion = planes.get(Plane.MOTION);
        oldGuide = planes.get(Plane.OLD_GUIDE);
    }

    /**
     * Finds the taps and their share. A young history counts for no more than its age, so the first frames are
     * averaged evenly.
     *
     * @param aged a plane with each pixel's age
     */
    void find(int x, int y, int at, float[] aged, float maxShare) {
        int width = frame.view().width();
        float oldX = x + motion[at];
        float oldY = y + motion[at + 1];
        edges.moveTo(at);
        edges.expect(motion[at + 2]);
        match = 0;
        float age = 0;
        for (int i = 0; i < 4; i++) {
            float tapX = Floats.floor(oldX) + (i & 1);
            float tapY = Floats.floor(oldY) + (i >> 1);
            float bilinear = (1 - Math.abs(tapX - oldX)) * (1 - Math.abs(tapY - oldY));
            boolean shown = tapX >= 0
                    && tapX < width
                    && tapY >= 0
                    && tapY < frame.view().height();
            weights[i] = 0;
            if (frame.index() > 0 && motion[at + 2] > 0 && shown && bilinear > 0) {
                taps[i] = Plane.CHANNELS * (Math.round(tapY) * width + Math.round(tapX));
                weights[i] = bilinear * edges.inPlane(oldGuide, taps[i], tapX - oldX, tapY - oldY);
                match += weights[i];
                age += weights[i] * aged[taps[i] + 3];
            }
        }
        share = match > 1e-6f ? match * Math.min(maxShare, age / (age + match)) : 0;
    }

    /** Writes the blend of a new value with the history, and its age. */
    void blend(Vec3 value, float[] old, float[] target, int at) {
        Vec3 result = value.times(1 - share);
        for (int i = 0; i < 4; i++) {
            if (share > 0 && weights[i] > 0) {
                result = result.plus(share * weights[i] / match, Vec3.load(old, taps[i]));
            }
        }
        result.store(target, at);
        target[at + 3] = 1 / (1 - share);
    }
}
