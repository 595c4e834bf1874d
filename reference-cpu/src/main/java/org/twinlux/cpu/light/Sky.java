package org.twinlux.cpu.light;

import static org.twinlux.core.math.Floats.PI;

import org.twinlux.core.compile.Emitter;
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
            float u = (float) Math.atan2(d.x(), -d.z()) / (2 * PI) - 0.5f / map.width();
            float x = (u - Floats.floor(u)) * map.width();
            float y = (float) Math.atan2(sin, d.y()) / PI * (map.height() - 1);
            int column = Math.min((int) x, map.width() - 1);
            int row = Math.min((int) y, map.height() - 2);
            readPatch(map, column, row, x - column, y - row, sin, sample);
        } else {
            sample.radiance.set(((Emitter.ConstantSky) sky).radiance());
            sample.pdf = UNIFORM;
        }
    }

    private void samplePatch(Emitter.SkyMap map, int bitsU, int bitsV, LightSample sample) {
        int row = map.rows().choose(bitsV);
        Cdf columns = map.columns()[row];
        int column = columns.choose(bitsU);
        int top = 3 * (row * (map.width() + 1) + column);
        int bottom = top + 3 * (map.width() + 1);
        float topLeft = Vec3.load(map.texels(), top).luminance();
        float topRight = Vec3.load(map.texels(), top + 3).luminance();
        float bottomLeft = Vec3.load(map.texels(), bottom).luminance();
        float bottomRight = Vec3.load(map.texels(), bottom + 3).luminance();
        float down = Warps.linear(map.rows().remainder(bitsV, row), topLeft + topRight, bottomLeft + bottomRight);
        float across = Warps.linear(
                columns.remainder(bitsU, column),
                Floats.mix(topLeft, bottomLeft, down),
                Floats.mix(topRight, bottomRight, down));

        Vec3 polar = Warps.circle((row + down) / (2 * (map.height() - 1)), 1, 0);
        Vec3 d = Warps.circle((column + across + 0.5f) / map.width(), polar.y(), polar.x());
        sample.direction.set(
                map.frame().vectorToWorld(new Vec3(d.y(), d.z(), -d.x())).normalized());
        readPatch(map, column, row, across, down, polar.y(), sample);
    }

    private void readPatch(
            Emitter.SkyMap map, int column, int row, float across, float down, float sin, LightSample sample) {
        int top = 3 * (row * (map.width() + 1) + column);
        int bottom = top + 3 * (map.width() + 1);
        Vec3 upper = Vec3.load(map.texels(), top).mix(Vec3.load(map.texels(), top + 3), across);
        Vec3 lower = Vec3.load(map.texels(), bottom).mix(Vec3.load(map.texels(), bottom + 3), across);
        sample.radiance.set(upper.mix(lower, down));
        sample.pdf = byImportance
                ? sample.radiance.get().luminance() * map.rowDensities()[row] / Math.max(sin, Floats.EPSILON)
                : UNIFORM;
    }
}
