package org.twinlux.cpu.light;

import static org.twinlux.core.math.Floats.PI;

import org.twinlux.core.compile.Emitter;
import org.twinlux.core.compile.SkyGrid;
import org.twinlux.core.compile.SkyTables;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.cpu.random.SampleStream;

/** Samples and evaluates the light from infinity. Each method sets a sample's radiance and density. */
final class Sky {
    private static final float UNIFORM = 1 / (4 * PI);

    private final boolean byImportance;

    Sky(boolean byImportance) {
        this.byImportance = byImportance;
    }

    void sample(Emitter sky, int bitsU, int bitsV, LightSample sample) {
        aim(sky, bitsU, bitsV, sample);
        read(sky, sample);
    }

    /** Completes {@link #aim}. */
    void read(Emitter sky, LightSample sample) {
        if (byImportance && sky instanceof Emitter.SkyMap map) {
            sample.radiance.set(map.tables().radiance().at(sample.target.x, sample.target.y));
        }
    }

    /** As {@link #sample}, but it may leave the radiance at 1 until that is {@link #read}. */
    void aim(Emitter sky, int bitsU, int bitsV, LightSample sample) {
        if (byImportance && sky instanceof Emitter.SkyMap map) {
            samplePatch(map, bitsU, bitsV, sample);
        } else {
            sample.direction.set(Warps.sphere(SampleStream.unit(bitsU), SampleStream.unit(bitsV)));
            evaluate(sky, sample.direction, sample);
        }
    }

    void evaluate(Emitter sky, Var3 direction, LightSample sample) {
        if (sky instanceof Emitter.SkyMap map) {
            Vec3 d = map.frame().vectorToLocal(direction.get()).normalized();
            float sin = Floats.sqrt(d.x() * d.x() + d.z() * d.z());
            SkyTables tables = map.tables();
            float turns = (float) Math.atan2(d.x(), -d.z()) / (2 * PI)
                    - 0.5f / tables.radiance().width();
            float u = turns - Floats.floor(turns);
            float v = (float) Math.atan2(sin, d.y()) / PI;
            sample.radiance.set(tables.radiance().at(u, v));
            sample.pdf = byImportance
                    ? density(
                            tables,
                            tables.coarse().row(v),
                            tables.coarse().at(u, v).luminance(),
                            sin)
                    : UNIFORM;
        } else {
            sample.radiance.set(((Emitter.ConstantSky) sky).radiance());
            sample.pdf = UNIFORM;
        }
    }

    private void samplePatch(Emitter.SkyMap map, int bitsU, int bitsV, LightSample sample) {
        SkyTables tables = map.tables();
        SkyGrid coarse = tables.coarse();
        int row = tables.rows().choose(bitsV);
        Cdf columns = tables.columns()[row];
        int column = columns.choose(bitsU);
        float topLeft = coarse.texel(column, row).luminance();
        float topRight = coarse.texel(column + 1, row).luminance();
        float bottomLeft = coarse.texel(column, row + 1).luminance();
        float bottomRight = coarse.texel(column + 1, row + 1).luminance();
        float down = Warps.linear(tables.rows().remainder(bitsV, row), topLeft + topRight, bottomLeft + bottomRight);
        float left = Floats.mix(topLeft, bottomLeft, down);
        float right = Floats.mix(topRight, bottomRight, down);
        float across = Warps.linear(columns.remainder(bitsU, column), left, right);
        float u = (column + across) / coarse.width();
        float v = (row + down) / (coarse.height() - 1);
        sample.target.set(u, v, 0);
        sample.radiance.fill(1);
        Vec3 polar = Warps.circle(v / 2, 1, 0);
        Vec3 d = Warps.circle(u + 0.5f / tables.radiance().width(), polar.y(), polar.x());
        sample.direction.set(
                map.frame().vectorToWorld(new Vec3(d.y(), d.z(), -d.x())).normalized());
        sample.pdf = density(tables, row, Floats.mix(left, right, across), polar.y());
    }

    private static float density(SkyTables tables, int row, float luminance, float sin) {
        return luminance * tables.rowDensities()[row] / Math.max(sin, Floats.EPSILON);
    }
}
