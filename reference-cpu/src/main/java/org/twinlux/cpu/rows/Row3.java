package org.twinlux.cpu.rows;

import org.twinlux.core.math.Mat3;
import org.twinlux.core.math.Vec3;

/** A {@link Vec3} for each lane. */
public final class Row3 {
    public Row x;
    public Row y;
    public Row z;

    /** One that outlasts the scratch rows. */
    public Row3(Rows rows) {
        this(new Row(rows), new Row(rows), new Row(rows));
    }

    Row3(Row x, Row y, Row z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public Vec3 get(int lane) {
        return new Vec3(x.lanes[lane], y.lanes[lane], z.lanes[lane]);
    }

    public void set(int lane, Vec3 value) {
        x.lanes[lane] = value.x();
        y.lanes[lane] = value.y();
        z.lanes[lane] = value.z();
    }

    public void set(Row3 value) {
        x.set(value.x);
        y.set(value.y);
        z.set(value.z);
    }

    public void fill(float value) {
        x.fill(value);
        y.fill(value);
        z.fill(value);
    }

    /** The components go {@code stride} apart. */
    public void store(float[] to, int offset, int stride) {
        x.store(to, offset);
        y.store(to, offset + stride);
        z.store(to, offset + 2 * stride);
    }

    public void gather(float[] from, int[] indices, int offset, int stride) {
        for (int lane = 0; lane < x.rows.count; lane++) {
            int at = offset + indices[lane];
            x.lanes[lane] = from[at];
            y.lanes[lane] = from[at + stride];
            z.lanes[lane] = from[at + 2 * stride];
        }
    }

    public Row3 plus(Row3 v) {
        return x.rows.of(x.plus(v.x), y.plus(v.y), z.plus(v.z));
    }

    public Row3 plus(Row s, Row3 v) {
        return x.rows.of(x.plus(s, v.x), y.plus(s, v.y), z.plus(s, v.z));
    }

    public Row3 minus(Row3 v) {
        return x.rows.of(x.minus(v.x), y.minus(v.y), z.minus(v.z));
    }

    public Row3 times(Row s) {
        return x.rows.of(x.times(s), y.times(s), z.times(s));
    }

    public Row3 times(Row3 v) {
        return x.rows.of(x.times(v.x), y.times(v.y), z.times(v.z));
    }

    public Row3 negated() {
        return x.rows.of(x.times(-1), y.times(-1), z.times(-1));
    }

    public Row3 abs() {
        return x.rows.of(x.abs(), y.abs(), z.abs());
    }

    /** This where a condition holds, and else the other. */
    public Row3 where(Row condition, Row3 other) {
        return x.rows.of(
                condition.ifAbove(0, x, other.x), condition.ifAbove(0, y, other.y), condition.ifAbove(0, z, other.z));
    }

    public Row dot(Row3 v) {
        return x.dot(y, z, v);
    }

    public Row3 cross(Row3 v) {
        return x.rows.of(y.determinant(v.z, z, v.y), z.determinant(v.x, x, v.z), x.determinant(v.y, y, v.x));
    }

    public Row lengthSquared() {
        return dot(this);
    }

    public Row3 normalized() {
        return times(lengthSquared().sqrt().inverse());
    }

    public Row3 reflect(Row3 m) {
        return negated().plus(dot(m).times(2), m);
    }

    public Row3 transformed(Mat3 m) {
        return x.rows.of(
                x.dot(y, z, m.xx(), m.xy(), m.xz()),
                x.dot(y, z, m.yx(), m.yy(), m.yz()),
                x.dot(y, z, m.zx(), m.zy(), m.zz()));
    }

    public Row sum() {
        return x.plus(y).plus(z);
    }

    public Row luminance() {
        return y.plus(x.minus(y).times(Vec3.RED_SHARE)).plus(z.minus(y).times(Vec3.BLUE_SHARE));
    }

    public Row max() {
        return x.max(y.max(z));
    }
}
