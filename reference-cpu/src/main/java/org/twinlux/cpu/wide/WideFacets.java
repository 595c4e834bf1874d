package org.twinlux.cpu.wide;

import static org.twinlux.core.math.Floats.PI;
import static org.twinlux.cpu.rows.Functions.circle;
import static org.twinlux.cpu.rows.Functions.exp;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.math.Microfacets;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;

/** Isotropic {@link Microfacets} for each lane, seen from wo. */
final class WideFacets {
    final Row alpha;

    /** After {@link #reflect}: the density of the reflection, the share that is not shadowed, and wo . m. */
    final Row density;

    final Row unshadowed;
    final Row cos;
    private final Rows rows;
    private final @Nullable WideSlopes beckmann;
    private final Row unmasked;
    private final Row3 view;
    private final Row sin;

    WideFacets(Rows rows, boolean ggx) {
        this.rows = rows;
        beckmann = ggx ? null : new WideSlopes(rows);
        alpha = new Row(rows);
        density = new Row(rows);
        unshadowed = new Row(rows);
        cos = new Row(rows);
        unmasked = new Row(rows);
        view = new Row3(rows);
        sin = new Row(rows);
    }

    void prepare(float[] table, int[] entries, Row3 wo) {
        alpha.gather(table, entries, Finishes.ALPHA);
        unmasked.set(g1(wo));
    }

    void reflect(Row3 wo, Row3 wi) {
        rows.clear();
        Row3 m = wo.plus(wi).normalized();
        cos.set(wo.dot(m));
        density.set(d(m).times(unmasked).over(wo.z).times(0.25f));
        unshadowed.set(g1(wi));
    }

    private Row d(Row3 m) {
        Row slope2 = m.x.over(alpha).squared().plus(m.y.over(alpha).squared());
        Row cos2 = m.z.squared();
        Row area = alpha.times(PI).times(alpha);
        if (beckmann == null) {
            return area.times(slope2.plus(cos2).squared()).inverse();
        }
        Row inRange = cos2.times(80).minus(slope2);
        return exp(slope2.times(-1).over(cos2).where(inRange))
                .over(area.times(cos2).times(cos2))
                .where(inRange);
    }

    private Row g1(Row3 w) {
        Row across2 = alpha.times(w.x).squared().plus(alpha.times(w.y).squared());
        Row cosine = w.z.abs();
        return beckmann == null
                ? cosine.times(2)
                        .over(cosine.plus(cosine.squared().plus(across2).sqrt()))
                : beckmann.masking(cosine.over(across2.sqrt()));
    }

    /** The reflection of wo in a normal that it sees, as a scratch value. It clears the scratch rows first. */
    Row3 sample(Row3 wo, Row u, Row v) {
        rows.clear();
        view.set(rows.of(alpha.times(wo.x), alpha.times(wo.y), wo.z).normalized());
        Row3 m = beckmann == null ? halfwayToCap(u, v) : ofSlopes(beckmann, u, v);
        return wo.reflect(rows.of(alpha.times(m.x), alpha.times(m.y), m.z).normalized());
    }

    private Row3 halfwayToCap(Row u, Row v) {
        Row z = u.from(1).times(view.z.plus(1));
        Row3 cap = circle(v, z.minus(view.z).squared().from(1).positive().sqrt(), z);
        return rows.of(cap.x.plus(view.x), cap.y.plus(view.y), z);
    }

    private Row3 ofSlopes(WideSlopes slopes, Row u, Row v) {
        sin.set(view.x.squared().plus(view.y.squared()).sqrt());
        slopes.sampleVisible(view.z, sin, u);
        rows.clear();
        Row one = rows.all(1);
        Row cosPhi = sin.ifAbove(0, view.x.over(sin), one);
        Row sinPhi = view.y.over(sin).where(sin);
        Row across = slopes.sample(v);
        return rows.of(
                sinPhi.determinant(across, cosPhi, slopes.slope),
                sinPhi.times(-1).determinant(slopes.slope, cosPhi, across),
                one);
    }
}
