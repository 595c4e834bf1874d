package org.twinlux.cpu.rows;

import org.twinlux.core.math.Frame;

/** A {@link Frame} for each lane. */
public record RowFrame(Row3 s, Row3 t, Row3 n) {
    public RowFrame(Rows rows) {
        this(new Row3(rows), new Row3(rows), new Row3(rows));
    }

    public void set(Row3 normal) {
        n.set(normal);
        Row sign = n.z.plus(-Frame.SEAM).sign();
        Row a = sign.plus(n.z).inverse().times(-1);
        Row b = n.x.times(n.y).times(a);
        Row signedX = sign.times(n.x);
        s.set(a.rows.of(signedX.times(n.x).horner(a, 1), sign.times(b), signedX.times(-1)));
        t.set(a.rows.of(b, sign.plus(n.y.squared().times(a)), n.y.times(-1)));
    }

    public Row3 toLocal(Row3 v) {
        return v.x.rows.of(v.dot(s), v.dot(t), v.dot(n));
    }

    public Row3 toWorld(Row3 v) {
        return s.times(v.x).plus(v.y, t).plus(v.z, n);
    }
}
