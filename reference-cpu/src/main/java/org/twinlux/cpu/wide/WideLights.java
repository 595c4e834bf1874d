package org.twinlux.cpu.wide;

import static org.twinlux.core.path.Dimensions.LIGHT_U;
import static org.twinlux.core.path.Dimensions.LIGHT_V;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Var3;
import org.twinlux.core.path.PathParameters;
import org.twinlux.cpu.light.LightSample;
import org.twinlux.cpu.light.Lights;
import org.twinlux.cpu.random.SampleRows;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;

/** A {@link LightSample} for each lane. */
public final class WideLights {
    public final Row3 direction;
    public final Row3 radiance;

    /** 0 where no light was found. */
    public final Row pdf;

    /** Where the light is a delta one, and where it is distant. */
    public final Row delta;

    public final Row distant;
    public final Row3 target;

    /** Each lane's light, which only matters if there is a sky. A lone sky is light 0. */
    private final int[] indices = new int[Rows.LANES];

    private final Rows rows;
    private final Lights scalar;
    private final @Nullable WideEmitters emitters;
    private final int sky;
    private final Var3 from = new Var3();
    private final Var3 side = new Var3();

    public WideLights(Rows rows, CompiledScene scene, Cdf picks, PathParameters parameters) {
        this.rows = rows;
        scalar = new Lights(scene, picks, parameters);
        emitters = WideEmitters.of(rows, scene, picks, parameters);
        sky = scene.lights().sky();
        direction = new Row3(rows);
        radiance = new Row3(rows);
        pdf = new Row(rows);
        delta = new Row(rows);
        distant = new Row(rows);
        target = new Row3(rows);
    }

    /** As {@link Lights#aim}, where a condition holds. */
    public void aim(WideSurface surface, WideBsdf bsdf, int[] picks, SampleRows random, Row condition) {
        int[] bitsU = random.bits(LIGHT_U);
        int[] bitsV = random.bits(LIGHT_V);
        Row left = condition;
        if (emitters == null) {
            pdf.fill(0);
        } else {
            left = emitters.aim(surface.position, picks, bitsU, bitsV, this);
        }
        if (left.anyAbove(0)) {
            for (int lane = 0; lane < rows.count; lane++) {
                if (left.lanes[lane] > 0) {
                    from.set(surface.position.get(lane));
                    side.set(bsdf.frame.n().get(lane));
                    aimAlone(lane, picks[lane], bitsU[lane], bitsV[lane]);
                }
            }
        }
        pdf.set(pdf.where(pdf.from(Float.POSITIVE_INFINITY).where(condition)));
    }

    private void aimAlone(int lane, int pick, int bitsU, int bitsV) {
        LightSample sample = scalar.sample;
        pdf.lanes[lane] = scalar.aim(from, side, pick, bitsU, bitsV) ? sample.pdf : 0;
        indices[lane] = sample.light;
        delta.lanes[lane] = sample.delta ? 1 : 0;
        distant.lanes[lane] = sample.distant ? 1 : 0;
        direction.set(lane, sample.direction.get());
        target.set(lane, sample.target.get());
        radiance.set(lane, sample.radiance.get());
    }

    /** As {@link Lights#read}, where a condition holds. */
    public void read(Row condition) {
        LightSample sample = scalar.sample;
        for (int lane = 0; sky >= 0 && lane < rows.count; lane++) {
            if (condition.lanes[lane] > 0 && indices[lane] == sky) {
                sample.light = sky;
                sample.radiance.set(radiance.get(lane));
                sample.target.set(target.get(lane));
                scalar.read();
                radiance.set(lane, sample.radiance.get());
            }
        }
    }
}
