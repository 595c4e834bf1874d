package org.twinlux.cpu.svgf;

import static org.twinlux.cpu.svgf.Simd.LANES;
import static org.twinlux.cpu.svgf.Simd.fma;
import static org.twinlux.cpu.svgf.Simd.load;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.twinlux.core.math.Floats;
import org.twinlux.core.svgf.FilterPlan;
import org.twinlux.core.svgf.Guides;
import org.twinlux.core.svgf.ScheduleParameters;
import org.twinlux.core.svgf.Stencil;
import org.twinlux.core.svgf.Step;

/** Takes the variance of a short history from the moments of 7x7 pixels. */
final class FallbackFilter extends SpatialFilter {
    private final Quad moments;
    private final int frames;
    private final boolean boosted;
    private final float luminanceScale;
    private final float[] m1 = new float[TapWeights.SPAN];
    private final float[] m2 = new float[TapWeights.SPAN];

    FallbackFilter(FilterPlan plan, Grid grid, Guides<Quad> guides, Step.Fallback<Quad> step) {
        float scale = TapWeights.LOG2_E * step.luminanceScale(plan.parameters());
        TapWeights taps = new TapWeights(plan, grid, guides, step.channel(), step.source(), scale > 0);
        super(grid, Stencil.BOX, 1, step.source(), step.target(), taps);
        moments = step.moments();
        frames = plan.parameters().schedule().fallbackFrames();
        boosted = plan.parameters().schedule().fallback() != ScheduleParameters.Fallback.MOMENTS;
        luminanceScale = scale;
    }

    @Override
    boolean needs(int at) {
        return moments.z[at] < frames && source.w[at] != Step.ABSENT;
    }

    @Override
    void begin(int y) {
        Arrays.fill(taps.luminanceScale, luminanceScale);
        Arrays.fill(m1, 0);
        Arrays.fill(m2, 0);
    }

    @Override
    void add(int at) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector weight = load(taps.weights, i);
            fma(weight, load(moments.x, at + i), load(m1, i)).intoArray(m1, i);
            fma(weight, load(moments.y, at + i), load(m2, i)).intoArray(m2, i);
        }
    }

    @Override
    void finish() {
        target.copy(source, centre, count);
        for (int i = 0, at = centre; i < count; i++, at++) {
            if (needs(at) && sums.w[i] > 0) {
                float inverse = 1 / sums.w[i];
                if (boosted || source.w[at] == Step.MISSING) {
                    target.set(at, sums.x[i] * inverse, sums.y[i] * inverse, sums.z[i] * inverse, 0);
                }
                float boost = boosted ? frames / Math.max(moments.z[at], 1) : 1;
                target.w[at] = boost * Floats.positive(m2[i] * inverse - Floats.square(m1[i] * inverse));
            }
        }
    }
}
