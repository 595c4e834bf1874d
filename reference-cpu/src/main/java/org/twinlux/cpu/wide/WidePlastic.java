package org.twinlux.cpu.wide;

import static org.twinlux.cpu.rows.Functions.cosineHemisphere;

import java.util.Objects;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Fresnel;
import org.twinlux.core.optics.Coat;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;

final class WidePlastic implements WideLobe {
    private final Rows rows;
    private final WideFacets facets;
    private final Coat[] coats = new Coat[Rows.LANES];
    private final Row3 color;
    private final Row3 tint;
    private final Row3 base;
    private final Row eta;
    private final Row coatShare;

    WidePlastic(Rows rows, Row3 color, boolean ggx) {
        this.rows = rows;
        this.color = color;
        facets = new WideFacets(rows, ggx);
        tint = new Row3(rows);
        base = new Row3(rows);
        eta = new Row(rows);
        coatShare = new Row(rows);
    }

    @Override
    public void prepare(Finishes finishes, int[] entries, Row3 wo) {
        for (int lane = 0; lane < rows.count; lane++) {
            coats[lane] = Objects.requireNonNull(finishes.coats[entries[lane] / Finishes.STRIDE]);
        }
        eta.gather(finishes.table, entries, Finishes.ETA);
        tint.gather(finishes.table, entries, Finishes.TINT, 1);
        facets.prepare(finishes.table, entries, wo);
        rows.clear();
        Row shift = rows.next();
        Row internal = rows.next();
        shift.gather(finishes.table, entries, Finishes.NONLINEAR);
        internal.gather(finishes.table, entries, Finishes.INTERNAL_REFLECTANCE);
        Row linear = shift.from(1);
        Row3 kept = rows.of(linear, linear, linear).plus(shift, color).times(internal);
        Row3 trapped =
                rows.of(color.x.over(kept.x.from(1)), color.y.over(kept.y.from(1)), color.z.over(kept.z.from(1)));
        Row entering = transmittance(wo.z);
        base.set(trapped.times(entering.over(eta.squared())));
        Row specular = entering.from(1).times(tint.sum());
        coatShare.set(specular.over(specular.plus(entering.times(color.sum())).plus(Float.MIN_NORMAL)));
    }

    @Override
    public void evaluate(Row3 wo, Row3 wi, Row3 value, Row pdf) {
        facets.reflect(wo, wi);
        rows.clear();
        Row lambert = wi.z.times(Floats.INV_PI);
        pdf.set(coatShare.from(1).times(lambert).plus(coatShare.times(facets.density)));
        Row3 reflected = tint.times(facets.density.times(facets.unshadowed).times(fresnel(facets.cos)));
        value.set(base.times(lambert.times(transmittance(wi.z))).plus(reflected));
    }

    @Override
    public Row3 sample(Row3 wo, Row u, Row v, Row choice) {
        return facets.sample(wo, u, v).where(coatShare.minus(choice), cosineHemisphere(u, v));
    }

    private Row transmittance(Row cos) {
        Row result = cos.where(cos);
        for (int lane = 0; lane < rows.count; lane++) {
            result.lanes[lane] = coats[lane].transmittanceAt(result.lanes[lane]);
        }
        return result;
    }

    /** As {@link Fresnel#dielectric}. */
    private Row fresnel(Row cos) {
        Row cosT = eta.horner(eta, -1).plus(cos.squared()).positive().sqrt().over(eta);
        Row inside = eta.times(cosT);
        Row outside = eta.times(cos);
        Row perpendicular = cos.minus(inside).over(cos.plus(inside));
        Row parallel = cosT.minus(outside).over(cosT.plus(outside));
        return cosT.ifAbove(0, perpendicular.squared().plus(parallel.squared()).times(0.5f), rows.all(1));
    }
}
