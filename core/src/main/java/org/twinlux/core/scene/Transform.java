package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An immutable affine map in double precision. Angles are in degrees. */
public final class Transform {
    public static final Transform IDENTITY = new Transform(new Matrix4d());

    private final Matrix4dc matrix;

    private Transform(Matrix4d matrix) {
        require(matrix.isFinite(), "the transform is not finite");
        this.matrix = matrix;
    }

    /** From the 12 or 16 entries of a matrix, row by row. */
    public static Transform ofRows(double... m) {
        require(m.length == 12 || m.length == 16, "a matrix has 16 numbers, not %d", m.length);
        require(
                m.length == 12 || (m[12] == 0 && m[13] == 0 && m[14] == 0 && m[15] == 1),
                "the last row of a matrix must be 0 0 0 1; is it written column by column?");
        return new Transform(
                new Matrix4d(m[0], m[4], m[8], 0, m[1], m[5], m[9], 0, m[2], m[6], m[10], 0, m[3], m[7], m[11], 1));
    }

    public static Transform translate(double x, double y, double z) {
        return new Transform(new Matrix4d().translation(x, y, z));
    }

    public static Transform scale(double x, double y, double z) {
        return new Transform(new Matrix4d().scaling(x, y, z));
    }

    /** Counter-clockwise about the axis (x, y, z). */
    public static Transform rotate(double x, double y, double z, double degrees) {
        Vector3d axis = new Vector3d(x, y, z);
        require(axis.length() > 0, "the axis of a rotation is zero");
        return new Transform(new Matrix4d().rotation(Math.toRadians(degrees), axis.normalize()));
    }

    /** Takes +z towards the target, +y up and +x to the left. */
    public static Transform lookAt(Vector3dc origin, Vector3dc target, Vector3dc up) {
        Vector3d z = target.sub(origin, new Vector3d());
        require(z.length() > 0, "the origin and the target are the same point");
        Vector3d x = up.cross(z.normalize(), new Vector3d());
        require(x.length() > 1e-9 * up.length(), "'up' is parallel to the viewing direction");
        Vector3d y = z.cross(x.normalize(), new Vector3d());
        return ofRows(x.x, y.x, z.x, origin.x(), x.y, y.y, z.y, origin.y(), x.z, y.z, z.z, origin.z());
    }

    /** This map, followed by {@code next}. */
    public Transform then(Transform next) {
        return new Transform(next.matrix.mul(matrix, new Matrix4d()));
    }

    public Transform inverse() {
        require(determinant() != 0, "the transform flattens space, so it has no inverse");
        return new Transform(matrix.invertAffine(new Matrix4d()));
    }

    public double determinant() {
        return matrix.determinant3x3();
    }

    /** Whether it only moves, turns, mirrors and scales evenly, to within a relative tolerance. */
    public boolean keepsAngles(double tolerance) {
        Matrix3d linear = matrix.get3x3(new Matrix3d());
        Matrix3d gram = linear.transpose(new Matrix3d()).mul(linear);
        return gram.m00 > 0 && gram.scale(1 / gram.m00).equals(new Matrix3d(), tolerance);
    }

    public Matrix4dc matrix() {
        return matrix;
    }

    /** The image of axis 0, 1 or 2, or for 3 of the origin. */
    public Vector3d column(int index) {
        return matrix.getColumn(index, new Vector3d());
    }

    /** The first three rows. */
    public double[] rows() {
        return Arrays.copyOf(matrix.transpose(new Matrix4d()).get(new double[16]), 12);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Transform that && matrix.equals(that.matrix);
    }

    @Override
    public int hashCode() {
        return matrix.hashCode();
    }

    @Override
    public String toString() {
        return Arrays.toString(rows());
    }
}
