package org.twinlux.cpu.rows;

import static org.twinlux.cpu.rows.Vectors.WIDTH;
import static org.twinlux.cpu.rows.Vectors.all;
import static org.twinlux.cpu.rows.Vectors.at;
import static org.twinlux.cpu.rows.Vectors.signOf;

import org.twinlux.core.math.Floats;

/**
 * A number for each lane. An operation is one short loop, which the JIT compiles at once and has no cause to box, and its
 * result is a scratch row. A row that stands for a condition is above 0 where that holds.
 */
public final class Row {
    public final float[] lanes = new float[Rows.LANES];
    final Rows rows;

    /** One that outlasts the scratch rows. */
    public Row(Rows rows) {
        this.rows = rows;
    }

    public void set(Row value) {
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(value, i).intoArray(lanes, i);
        }
    }

    public void fill(float value) {
        for (int i = 0; i < rows.count; i += WIDTH) {
            all(value).intoArray(lanes, i);
        }
    }

    public void store(float[] to, int offset) {
        System.arraycopy(lanes, 0, to, offset, rows.count);
    }

    /** Reads at each lane's index plus the offset. The Vector API's own gather allocates. */
    public void gather(float[] from, int[] indices, int offset) {
        for (int i = 0; i < rows.count; i++) {
            lanes[i] = from[offset + indices[i]];
        }
    }

    public boolean anyAbove(float bound) {
        for (int i = 0; i < rows.count; i += WIDTH) {
            int first = all(bound).lt(at(this, i)).firstTrue();
            if (first < WIDTH) {
                return i + first < rows.count;
            }
        }
        return false;
    }

    public Row plus(Row b) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).add(at(b, i)).intoArray(result.lanes, i);
        }
        return result;
    }

    public Row plus(float b) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).add(b).intoArray(result.lanes, i);
        }
        return result;
    }

    /** This plus a times b, rounded once. */
    public Row plus(Row a, Row b) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(a, i).fma(at(b, i), at(this, i)).intoArray(result.lanes, i);
        }
        return result;
    }

    public Row minus(Row b) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).sub(at(b, i)).intoArray(result.lanes, i);
        }
        return result;
    }

    /** a minus this. */
    public Row from(float a) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            all(a).sub(at(this, i)).intoArray(result.lanes, i);
        }
        return result;
    }

    public Row times(Row b) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).mul(at(b, i)).intoArray(result.lanes, i);
        }
        return result;
    }

    public Row times(float b) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).mul(b).intoArray(result.lanes, i);
        }
        return result;
    }

    public Row over(Row b) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).div(at(b, i)).intoArray(result.lanes, i);
        }
        return result;
    }

    public Row inverse() {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            all(1).div(at(this, i)).intoArray(result.lanes, i);
        }
        return result;
    }

    public Row sqrt() {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).sqrt().intoArray(result.lanes, i);
        }
        return result;
    }

    public Row abs() {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).abs().intoArray(result.lanes, i);
        }
        return result;
    }

    public Row sign() {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            signOf(at(this, i)).intoArray(result.lanes, i);
        }
        return result;
    }

    /** As {@link Floats#positive}. */
    public Row positive() {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).add(at(this, i).abs()).mul(0.5f).intoArray(result.lanes, i);
        }
        return result;
    }

    public Row max(Row b) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).max(at(b, i)).intoArray(result.lanes, i);
        }
        return result;
    }

    /** The bound, where this is NaN too. */
    public Row atMost(float bound) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            all(bound).blend(at(this, i), at(this, i).lt(bound)).intoArray(result.lanes, i);
        }
        return result;
    }

    public Row ifBelow(Row bound, Row then, Row otherwise) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(otherwise, i).blend(at(then, i), at(this, i).lt(at(bound, i))).intoArray(result.lanes, i);
        }
        return result;
    }

    public Row ifAbove(float bound, Row then, Row otherwise) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(otherwise, i).blend(at(then, i), all(bound).lt(at(this, i))).intoArray(result.lanes, i);
        }
        return result;
    }

    /** This where a condition holds, and else 0. */
    public Row where(Row condition) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            all(0).blend(at(this, i), all(0).lt(at(condition, i))).intoArray(result.lanes, i);
        }
        return result;
    }

    /** Of (this, y, z) and b. */
    public Row dot(Row y, Row z, Row3 b) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i)
                    .fma(at(b.x, i), at(y, i).fma(at(b.y, i), at(z, i).mul(at(b.z, i))))
                    .intoArray(result.lanes, i);
        }
        return result;
    }

    /** Of (this, y, z) and (a, b, c). */
    Row dot(Row y, Row z, float a, float b, float c) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).fma(all(a), at(y, i).fma(all(b), at(z, i).mul(c))).intoArray(result.lanes, i);
        }
        return result;
    }

    /** This times b, minus c times d. */
    public Row determinant(Row b, Row c, Row d) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).mul(at(b, i)).sub(at(c, i).mul(at(d, i))).intoArray(result.lanes, i);
        }
        return result;
    }

    /** This times x, plus c, rounded twice. */
    public Row horner(Row x, float c) {
        Row result = rows.next();
        for (int i = 0; i < rows.count; i += WIDTH) {
            at(this, i).mul(at(x, i)).add(c).intoArray(result.lanes, i);
        }
        return result;
    }

    public Row squared() {
        return times(this);
    }
}
