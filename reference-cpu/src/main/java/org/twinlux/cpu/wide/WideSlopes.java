package org.twinlux.cpu.wide;

import static org.twinlux.core.optics.GaussianSlopes.INV_SQRT_PI;
import static org.twinlux.cpu.rows.Functions.exp;
import static org.twinlux.cpu.rows.Functions.log;
import static org.twinlux.cpu.rows.Functions.polynomial;

import org.twinlux.core.optics.GaussianSlopes;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Rows;

/** {@link GaussianSlopes} for each lane. */
final class WideSlopes {
    /** After {@link #sampleVisible}. */
    final Row slope;

    private final Rows rows;

    /** Newton's method: its bracket, its guess of erf(slope), the running sum's total, and where it has yet to converge. */
    private final Row low;

    private final Row high;
    private final Row guess;
    private final Row total;
    private final Row open;

    WideSlopes(Rows rows) {
        this.rows = rows;
        slope = new Row(rows);
        low = new Row(rows);
        high = new Row(rows);
        guess = new Row(rows);
        total = new Row(rows);
        open = new Row(rows);
    }

    Row masking(Row cotangent) {
        Row a = cotangent.atMost(4);
        Row gauss = gauss(a);
        Row share = a.times(2).over(a.times(erf(a, gauss).plus(1)).plus(gauss.times(INV_SQRT_PI)));
        return cotangent.ifAbove(4, rows.all(1), share);
    }

    Row sample(Row u) {
        return inverseErf(u.times(2).plus(-1));
    }

    /** It clears the scratch rows, so its arguments must be none. */
    void sampleVisible(Row cos, Row sin, Row u) {
        rows.clear();
        Row steepest = cos.over(sin).atMost(4);
        Row gauss = gauss(steepest);
        low.fill(-1);
        high.set(erf(steepest, gauss));
        total.set(cos.times(high.plus(1)).plus(sin.times(INV_SQRT_PI).times(gauss)));
        guess.set(high.minus(high.plus(1).times(exp(cos.times(0.5f).plus(0.5f).times(log(u.from(1)))))));
        slope.set(inverseErf(guess));
        open.fill(1);
        for (int i = 0; i < GaussianSlopes.MAX_ITERATIONS && refine(cos, sin, u); i++) {
            slope.set(inverseErf(guess));
        }
    }

    /** False once every lane has converged. */
    private boolean refine(Row cos, Row sin, Row u) {
        rows.clear();
        Row excess = cos.times(guess.plus(1))
                .plus(sin.times(INV_SQRT_PI).times(gauss(slope)))
                .minus(u.times(total));
        open.set(excess.abs().ifBelow(total.times(GaussianSlopes.TOLERANCE), rows.all(0), open));
        if (!open.anyAbove(0)) {
            return false;
        }
        high.set(excess.ifAbove(0, guess, high));
        low.set(excess.ifAbove(0, low, guess));
        Row next = guess.minus(excess.over(cos.minus(slope.times(sin))));
        Row middle = low.plus(high).times(0.5f);
        guess.set(open.ifAbove(0, low.ifBelow(next, next.ifBelow(high, next, middle), middle), guess));
        return true;
    }

    private static Row gauss(Row x) {
        return exp(x.times(-1).times(x));
    }

    private static Row erf(Row x, Row gauss) {
        Row t = x.times(0.3275911f).plus(1).inverse();
        return t.times(polynomial(t, GaussianSlopes.ERF)).times(gauss).from(1);
    }

    private static Row inverseErf(Row y) {
        Row x = y.abs().atMost(GaussianSlopes.LIMIT).times(y.sign());
        Row w = log(x.from(1).times(x.plus(1))).times(-1);
        Row series = polynomial(w.plus(-2.5f), GaussianSlopes.INVERSE_ERF);
        float lastOfMiddle = Math.nextDown(5f);
        return x.times(
                w.anyAbove(lastOfMiddle)
                        ? w.ifAbove(
                                lastOfMiddle, polynomial(w.sqrt().plus(-3), GaussianSlopes.INVERSE_ERF_TAIL), series)
                        : series);
    }
}
