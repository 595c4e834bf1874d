package org.twinlux.cpu.wide;

import static org.twinlux.cpu.rows.Functions.cosineHemisphere;

import org.twinlux.core.math.Floats;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;

record WideDiffuse(Row3 reflectance) implements WideLobe {
    @Override
    public void evaluate(Row3 wo, Row3 wi, Row3 value, Row pdf) {
        pdf.set(wi.z.times(Floats.INV_PI));
        value.set(reflectance.times(pdf));
    }

    @Override
    public Row3 sample(Row3 wo, Row u, Row v, Row choice) {
        return cosineHemisphere(u, v);
    }
}
