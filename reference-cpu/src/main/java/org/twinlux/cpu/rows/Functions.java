package org.twinlux.cpu.rows;

import static org.twinlux.core.math.Floats.LN_2;
import static org.twinlux.core.math.Floats.LN_2_REST;
import static org.twinlux.core.math.Floats.ROUNDER;
import static org.twinlux.cpu.rows.Vectors.WIDTH;
import static org.twinlux.cpu.rows.Vectors.all;
import static org.twinlux.cpu.rows.Vectors.at;
import static org.twinlux.cpu.rows.Vectors.signOf;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Warps;

/** The series of {@link Floats} and {@link Warps}, on rows. */
public final class Functions {
    private Functions() {}

    public static Row sinTurns(Row x) {
        Row result = x.rows.next();
        for (int i = 0; i < x.rows.count; i += WIDTH) {
            FloatVector reduced = at(x, i).sub(at(x, i).add(ROUNDER).sub(ROUNDER));
            FloatVector a = all(0.25f).sub(reduced.abs().sub(0.25f).abs()).mul(2 * Floats.PI);
            FloatVector a2 = a.mul(a);
            FloatVector series = a2.fma(all(-1 / 39916800f), all(1 / 362880f));
            series = a2.fma(a2.fma(a2.fma(series, all(-1 / 5040f)), all(1 / 120f)), all(-1 / 6f));
            signOf(reduced).mul(a.mul(a2).fma(series, a)).intoArray(result.lanes, i);
        }
        return result;
    }

    public static Row exp(Row x) {
        Row result = x.rows.next();
        for (int i = 0; i < x.rows.count; i += WIDTH) {
            FloatVector shifted = at(x, i).fma(all(1 / LN_2), all(ROUNDER));
            FloatVector octaves = shifted.sub(ROUNDER);
            FloatVector r = octaves.fma(all(-LN_2_REST), octaves.fma(all(-LN_2), at(x, i)));
            FloatVector r2 = r.mul(r);
            FloatVector tail =
                    r2.fma(r2.fma(all(1 / 720f), r.fma(all(1 / 120f), all(1 / 24f))), r.fma(all(1 / 6f), all(0.5f)));
            r2.fma(tail, r)
                    .add(1)
                    .reinterpretAsInts()
                    .add(shifted.reinterpretAsInts().lanewise(VectorOperators.LSHL, 23))
                    .reinterpretAsFloats()
                    .intoArray(result.lanes, i);
        }
        return result;
    }

    public static Row log(Row x) {
        Row result = x.rows.next();
        for (int i = 0; i < x.rows.count; i += WIDTH) {
            IntVector bits = at(x, i).reinterpretAsInts();
            IntVector octaves = bits.sub(Float.floatToRawIntBits(0.70710677f)).lanewise(VectorOperators.ASHR, 23);
            FloatVector whole = octaves.add(Float.floatToRawIntBits(ROUNDER))
                    .reinterpretAsFloats()
                    .sub(ROUNDER);
            FloatVector mantissa =
                    bits.sub(octaves.lanewise(VectorOperators.LSHL, 23)).reinterpretAsFloats();
            FloatVector s = mantissa.sub(1).div(mantissa.add(1));
            FloatVector s2 = s.mul(s);
            FloatVector series = s2.fma(s2.fma(s2.fma(all(2 / 7f), all(2 / 5f)), all(2 / 3f)), all(2));
            whole.fma(all(LN_2), s.mul(series)).intoArray(result.lanes, i);
        }
        return result;
    }

    public static Row polynomial(Row x, float[] coefficients) {
        Row sum = x.rows.all(coefficients[coefficients.length - 1]);
        for (int k = coefficients.length - 2; k >= 0; k--) {
            sum = sum.horner(x, coefficients[k]);
        }
        return sum;
    }

    public static Row3 circle(Row turns, Row radius, Row z) {
        return z.rows.of(radius.times(sinTurns(turns.plus(0.25f))), radius.times(sinTurns(turns)), z);
    }

    public static Row3 cosineHemisphere(Row u, Row v) {
        return circle(v, u.sqrt(), u.from(1).sqrt());
    }
}
