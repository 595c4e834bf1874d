package org.twinlux.cpu.guide;

import static org.twinlux.core.guide.GuideField.FREEDOM;
import static org.twinlux.core.guide.GuideField.LOBE_BELOW;
import static org.twinlux.core.guide.GuideField.LOBE_DIAGONAL;
import static org.twinlux.core.guide.GuideField.LOBE_MEAN;
import static org.twinlux.core.guide.GuideField.LOBE_NORMALISER;
import static org.twinlux.core.math.Floats.sqrt;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Frame;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;

/**
 * The lines from a receiver through a lobe's points. A line's two directions count as one, so that the density has a
 * closed form and the caller can turn every sample to the lit side.
 */
final class LobeView {
    /** In the lobe's round frame, after {@link #density}: the line's direction, and the lobe's mean from the receiver. */
    final Var3 along = new Var3();

    final Var3 mean = new Var3();

    /** After {@link #density}: 1 plus the squared distance from the mean to the line, over the degrees of freedom. */
    float miss;

    private final float[] cells;
    private final Frame frame = new Frame();

    LobeView(float[] cells) {
        this.cells = cells;
    }

    /** By solid angle within any hemisphere, for the lobe that begins at {@code at}. */
    float density(int at, Var3 from, Var3 direction) {
        Vec3 diagonal = Vec3.load(cells, at + LOBE_DIAGONAL);
        Vec3 below = Vec3.load(cells, at + LOBE_BELOW);
        Vec3 m = Vec3.load(cells, at + LOBE_MEAN).minus(from.get()).lowerTriangular(diagonal, below);
        Vec3 u = direction.get().lowerTriangular(diagonal, below);
        along.set(u);
        mean.set(m);
        float inverse2 = 1 / u.lengthSquared();
        float s = 1 + m.cross(u).lengthSquared() * inverse2 * (1f / FREEDOM);
        miss = s;
        // The plane's density across the line, times the mean squared distance along it.
        float depth2 = m.dot(u) * m.dot(u) * inverse2 + s;
        return cells[at + LOBE_NORMALISER] * inverse2 * sqrt(inverse2) * depth2 / (s * s * (s * s));
    }

    /** (u, v) places a point across the line of sight, and (w, turn) along it. */
    void sample(int at, Var3 from, float u, float v, float w, float turn, Var3 direction) {
        Vec3 diagonal = Vec3.load(cells, at + LOBE_DIAGONAL);
        Vec3 below = Vec3.load(cells, at + LOBE_BELOW);
        Vec3 m = Vec3.load(cells, at + LOBE_MEAN).minus(from.get()).lowerTriangular(diagonal, below);
        frame.set(m.plus(new Vec3(0, 0, 1e-9f)).normalized());
        float across2 = FREEDOM * Floats.positive(Floats.exp(Floats.log(1 - u) * (-1f / 3)) - 1);
        float depth = sqrt((FREEDOM + across2) * (1 / sqrt(sqrt(1 - w)) - 1)) * Warps.sinTurns(turn);
        Vec3 p = m.plus(frame.toWorld(Warps.circle(v, sqrt(across2), depth)));
        float x = p.x() / diagonal.x();
        float y = (p.y() - below.x() * x) / diagonal.y();
        direction.set(new Vec3(x, y, (p.z() - below.y() * x - below.z() * y) / diagonal.z()).normalized());
    }
}
