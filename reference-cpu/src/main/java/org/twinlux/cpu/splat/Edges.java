package org.twinlux.cpu.splat;

import org.twinlux.core.compile.View;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.Planes;
import org.twinlux.core.splat.SplatFrame;

/** How far other pixels can be taken for the surface of one: the weights w_z w_n of the filters. */
final class Edges {
    /** A step in depth of this many pixel widths is always tolerated. */
    private static final float SLACK = 0.5f;

    private final float[] guide;
    private final float[] slopes;
    private final View view;
    private final float sigmaDepth;
    private final float sigmaNormal;
    private final Var3 normal = new Var3();
    private float depth;
    private float slopeX;
    private float slopeY;

    Edges(SplatFrame frame, Planes<float[]> planes) {
        guide = planes.get(Plane.GUIDE);
        slopes = planes.get(Plane.SLOPE);
        view = frame.view();
        sigmaDepth = (float) frame.plan().parameters().sigmaDepth();
        sigmaNormal = (float) frame.plan().parameters().sigmaNormal();
    }

    void moveTo(int at) {
        normal.set(Vec3.load(guide, at));
        depth = guide[at + 3];
        slopeX = slopes[at];
        slopeY = slopes[at + 1];
    }

    /** Takes this for the point's depth, as it is in another view. */
    void expect(float otherDepth) {
        depth = otherDepth;
    }

    /** For a tap of the spatial filter, at an offset in pixels. */
    float alongSlope(int at, int dx, int dy) {
        return weight(guide, at, guide[at + 3] - depth, Math.abs(slopeX * dx + slopeY * dy));
    }

    /** For a pixel close by, which should lie in the point's plane to within the slope of one pixel. */
    float inPlane(float[] others, int at, float dx, float dy) {
        float step = others[at + 3] - (depth + slopeX * dx + slopeY * dy);
        return weight(others, at, step, Floats.sqrt(slopeX * slopeX + slopeY * slopeY));
    }

    private float weight(float[] others, int at, float step, float tolerance) {
        // Rounding must not make a normal differ from itself.
        float cos = Math.min(Math.max(normal.get().dot(Vec3.load(others, at)) + 1e-6f, 1e-9f), 1);
        float byNormal = cos == 1 ? 0 : sigmaNormal * (float) Math.log(cos);
        return (float) Math.exp(
                byNormal - Math.abs(step) / (sigmaDepth * tolerance + SLACK * view.pitch() * view.spanAt(depth)));
    }
}
