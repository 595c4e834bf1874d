package org.twinlux.cpu.wide;

import org.twinlux.core.math.Fresnel;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;

final class WideConductor implements WideLobe {
    private final Rows rows;
    private final WideFacets facets;
    private final Row3 eta;
    private final Row3 k;
    private final Row3 tint;

    WideConductor(Rows rows, Row3 tint, boolean ggx) {
        this.rows = rows;
        this.tint = tint;
        facets = new WideFacets(rows, ggx);
        eta = new Row3(rows);
        k = new Row3(rows);
    }

    @Override
    public void prepare(Finishes finishes, int[] entries, Row3 wo) {
        eta.gather(finishes.table, entries, Finishes.ETA, 1);
        k.gather(finishes.table, entries, Finishes.K, 1);
        facets.prepare(finishes.table, entries, wo);
    }

    @Override
    public float gloss(int lane) {
        return facets.alpha.lanes[lane];
    }

    @Override
    public void toAlbedo(Row3 color) {
        facets.cos.fill(1);
        reflectance(color);
    }

    @Override
    public void evaluate(Row3 wo, Row3 wi, Row3 value, Row pdf) {
        facets.reflect(wo, wi);
        pdf.set(facets.density);
        reflectance(value);
        value.set(value.times(pdf.times(facets.unshadowed)));
    }

    @Override
    public Row3 sample(Row3 wo, Row u, Row v, Row choice) {
        return facets.sample(wo, u, v);
    }

    private void reflectance(Row3 result) {
        result.x.set(fresnel(eta.x, k.x).times(tint.x));
        result.y.set(fresnel(eta.y, k.y).times(tint.y));
        result.z.set(fresnel(eta.z, k.z).times(tint.z));
    }

    /** As {@link Fresnel#conductor}, for one channel. */
    private Row fresnel(Row index, Row extinction) {
        rows.clear();
        Row cos2 = facets.cos.squared();
        Row sin2 = cos2.from(1);
        Row real = index.determinant(index, extinction, extinction).minus(sin2);
        Row modulus =
                real.squared().plus(index.times(extinction).squared().times(4)).sqrt();
        Row twoACos = facets.cos
                .times(2)
                .times(modulus.plus(real).times(0.5f).positive().sqrt());
        Row sum = modulus.plus(cos2);
        Row perpendicular = sum.minus(twoACos).over(sum.plus(twoACos));
        Row shared = modulus.times(cos2).plus(sin2.squared());
        Row slant = twoACos.times(sin2);
        return perpendicular
                .times(0.5f)
                .times(shared.minus(slant)
                        .over(shared.plus(slant).plus(Float.MIN_NORMAL))
                        .plus(1));
    }
}
