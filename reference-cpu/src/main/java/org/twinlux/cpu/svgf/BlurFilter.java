package org.twinlux.cpu.svgf;

import static org.twinlux.cpu.svgf.Simd.LANES;
import static org.twinlux.cpu.svgf.Simd.all;
import static org.twinlux.cpu.svgf.Simd.fma;
import static org.twinlux.cpu.svgf.Simd.load;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.twinlux.core.svgf.EdgeParameters;
import org.twinlux.core.svgf.FilterPlan;
import org.twinlux.core.svgf.Guides;
import org.twinlux.core.svgf.Step;

/** One a-trous pass, or the baseline's blur. */
final class BlurFilter extends SpatialFilter {
    /** Of the luminance: the moments resolve no less, and without it rounding would decide the weights. */
    private static final float LEAST_DEVIATION = 1e-3f;

    private final EdgeParameters edges;
    private final float epsilon;
    private final float fixedDeviation;

    /** First the 3x3 sum of variances that guides, then the sum of the taps'. */
    private final float[] variances = new float[TapWeights.SPAN];

    private final float[] blurWeights = new float[TapWeights.SPAN];

    BlurFilter(FilterPlan plan, Grid grid, Guides<Quad> guides, Step.Blur<Quad> step) {
        EdgeParameters edges = plan.parameters().edges();
        TapWeights taps = new TapWeights(plan, grid, guides, step.channel(), step.source(), edges.luminanceWeight());
        super(grid, plan.stencil(), 1 << step.level(), step.source(), step.target(), taps);
        this.edges = edges;
        epsilon = step.epsilon(edges);
        fixedDeviation = step.fixedDeviation(edges);
    }

    @Override
    boolean needs(int at) {
        return source.w[at] != Step.ABSENT;
    }

    @Override
    void begin(int y) {
        float scale = TapWeights.LOG2_E / (float) edges.sigmaL();
        if (edges.varianceGuidance()) {
            guide(y);
            invertDeviations(scale);
        } else {
            Arrays.fill(taps.luminanceScale, scale / fixedDeviation);
        }
        Arrays.fill(variances, 0);
    }

    private void guide(int y) {
        Arrays.fill(variances, 0);
        Arrays.fill(blurWeights, Float.MIN_NORMAL);
        int radius = edges.varianceBlur() ? 1 : 0;
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius && grid.contains(0, y + dy); dx++) {
                addVariance(centre + dy * grid.stride() + dx, (2 - Math.abs(dx)) * (2 - Math.abs(dy)));
            }
        }
    }

    private void addVariance(int at, float kernel) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector variance = load(source.w, at + i);
            FloatVector weight = all(kernel).blend(all(0), variance.lt(all(0)));
            fma(weight, variance, load(variances, i)).intoArray(variances, i);
            weight.add(load(blurWeights, i)).intoArray(blurWeights, i);
        }
    }

    private void invertDeviations(float scale) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector least = Simd.luminance(
                            load(source.x, centre + i), load(source.y, centre + i), load(source.z, centre + i))
                    .mul(all(LEAST_DEVIATION));
            FloatVector variance = load(variances, i).div(load(blurWeights, i)).add(all(epsilon));
            all(scale).div(fma(least, least, variance).sqrt()).intoArray(taps.luminanceScale, i);
        }
    }

    @Override
    void add(int at) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector weight = load(taps.weights, i);
            fma(weight.mul(weight), load(source.w, at + i), load(variances, i)).intoArray(variances, i);
        }
    }

    @Override
    void finish() {
        // A variance below this is replaced: without propagation, only the mark of a missing sample.
        float replaced = edges.variancePropagation() ? Float.POSITIVE_INFINITY : 0;
        for (int i = 0; i < count; i += LANES) {
            FloatVector own = load(source.w, centre + i);
            FloatVector total = load(sums.w, i).blend(all(0), own.eq(all(Step.ABSENT)));
            VectorMask<Float> filled = all(0).lt(total);
            FloatVector inverse = all(0).blend(all(1).div(total), filled);
            load(sums.x, i).mul(inverse).intoArray(target.x, centre + i);
            load(sums.y, i).mul(inverse).intoArray(target.y, centre + i);
            load(sums.z, i).mul(inverse).intoArray(target.z, centre + i);
            FloatVector variance = own.blend(load(variances, i).mul(inverse).mul(inverse), own.lt(all(replaced)));
            own.blend(variance, filled).intoArray(target.w, centre + i);
        }
    }
}
