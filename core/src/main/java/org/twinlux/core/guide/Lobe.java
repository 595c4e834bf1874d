package org.twinlux.core.guide;

import static org.twinlux.core.guide.Tally.POINTS;
import static org.twinlux.core.guide.Tally.PRODUCTS;
import static org.twinlux.core.guide.Tally.ROBUST_WEIGHTS;
import static org.twinlux.core.guide.Tally.SQUARED_WEIGHTS;
import static org.twinlux.core.guide.Tally.WEIGHTS;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.twinlux.core.math.Vec3;

/**
 * A cloud of points that light seems to come from, fitted by stepwise expectation maximisation.
 *
 * @param root the lower triangular factor of its scale matrix
 * @param weight by which it is chosen, before the receiver's orientation is allowed for
 * @param share of its cell's light that it has lately explained
 * @param evidence the effective number of samples behind its shape
 */
record Lobe(Vector3dc mean, Matrix3dc root, double weight, double share, double evidence) {
    static final int BYTES = 15 * Double.BYTES;

    /** The share of its evidence that a lobe keeps from round to round. */
    private static final double MEMORY = 0.4;

    /** The old shape always counts as this many samples more, so that a few cannot collapse it. */
    private static final double INERTIA = 4;

    /** Radians, as seen from the cell: of a new lobe, and what each round adds to any. */
    private static final double FIRST_WIDTH = 0.15;

    private static final double LEAST_WIDTH = 0.003;
    private static final double FIRST_SHARE = 0.05;

    static Lobe around(Vector3dc point, double distance) {
        return new Lobe(point, new Matrix3d().scaling(FIRST_WIDTH * distance), 2 * FIRST_SHARE, FIRST_SHARE, 0);
    }

    Lobe weighted(double newWeight, double newShare) {
        return new Lobe(mean, root, newWeight, newShare, evidence);
    }

    /** Moved towards the samples that were put down to it. */
    Lobe fitted(Tally own, double distance) {
        double total = own.sum(ROBUST_WEIGHTS);
        if (total <= 0 || own.sum(SQUARED_WEIGHTS) <= 0) {
            return this;
        }
        double samples = own.sum(WEIGHTS) * own.sum(WEIGHTS) / own.sum(SQUARED_WEIGHTS);
        double old = MEMORY * evidence;
        double step = samples / (samples + old + INERTIA);
        // In the round frame the old mean is 0 and the old scale matrix is the identity.
        Vector3d shift = own.vector(POINTS).mul(step / total);
        Vector3d same = own.vector(PRODUCTS).mul(step / total).add(1 - step, 1 - step, 1 - step);
        Vector3d mixed = own.vector(PRODUCTS + 3).mul(step / total);
        same.sub(shift.x * shift.x, shift.y * shift.y, shift.z * shift.z);
        mixed.sub(shift.x * shift.y, shift.y * shift.z, shift.z * shift.x);
        Matrix3d round = new Matrix3d(same.x, mixed.x, mixed.z, mixed.x, same.y, mixed.y, mixed.z, mixed.y, same.z);
        Matrix3d scale = root.mul(round, new Matrix3d())
                .mul(root.transpose(new Matrix3d()))
                .add(new Matrix3d().scaling(LEAST_WIDTH * LEAST_WIDTH * distance * distance));
        Matrix3d newRoot = cholesky(scale);
        // Sums that were rounded to almost nothing need not make a positive matrix.
        return newRoot.isFinite() && newRoot.m22 > 0
                ? new Lobe(root.transform(shift).add(mean), newRoot, weight, share, old + samples)
                : this;
    }

    private static Matrix3d cholesky(Matrix3d m) {
        double xx = Math.sqrt(m.m00);
        double yx = m.m01 / xx;
        double zx = m.m02 / xx;
        double yy = Math.sqrt(m.m11 - yx * yx);
        double zy = (m.m12 - yx * zx) / yy;
        return new Matrix3d(xx, yx, zx, 0, yy, zy, 0, 0, Math.sqrt(m.m22 - zx * zx - zy * zy));
    }

    void store(float[] cells, int at) {
        Matrix3d inverse = root.invert(new Matrix3d());
        Matrix3d scale = root.mul(root.transpose(new Matrix3d()), new Matrix3d());
        Vec3.of(mean.x(), mean.y(), mean.z()).store(cells, at + GuideField.LOBE_MEAN);
        Vec3.of(inverse.m00, inverse.m11, inverse.m22).store(cells, at + GuideField.LOBE_DIAGONAL);
        Vec3.of(inverse.m01, inverse.m02, inverse.m12).store(cells, at + GuideField.LOBE_BELOW);
        cells[at + GuideField.LOBE_WEIGHT] = (float) weight;
        cells[at + GuideField.LOBE_TRACE] = (float) (scale.m00 + scale.m11 + scale.m22);
        cells[at + GuideField.LOBE_NORMALISER] = (float) (inverse.determinant() / (2 * Math.PI));
    }

    void save(ByteBuffer to) {
        to.putDouble(mean.x()).putDouble(mean.y()).putDouble(mean.z());
        for (double entry : root.get(new double[9])) {
            to.putDouble(entry);
        }
        to.putDouble(weight).putDouble(share).putDouble(evidence);
    }

    static Lobe read(ByteBuffer from) {
        Vector3d mean = new Vector3d(from.getDouble(), from.getDouble(), from.getDouble());
        double[] entries = new double[9];
        Arrays.setAll(entries, _ -> from.getDouble());
        return new Lobe(mean, new Matrix3d().set(entries), from.getDouble(), from.getDouble(), from.getDouble());
    }
}
