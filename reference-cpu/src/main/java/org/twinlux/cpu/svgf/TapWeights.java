package org.twinlux.cpu.svgf;

import static org.twinlux.cpu.svgf.Simd.LANES;
import static org.twinlux.cpu.svgf.Simd.all;
import static org.twinlux.cpu.svgf.Simd.difference;
import static org.twinlux.cpu.svgf.Simd.fma;
import static org.twinlux.cpu.svgf.Simd.load;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.twinlux.core.math.Floats;
import org.twinlux.core.svgf.Channel;
import org.twinlux.core.svgf.EdgeParameters;
import org.twinlux.core.svgf.FilterPlan;
import org.twinlux.core.svgf.Guides;
import org.twinlux.core.svgf.Stencil;

/**
 * The weights of one tap for a span of a row. Each edge weight is a loop of its own that adds to the weight's
 * logarithm, so a switch costs nothing and the span stays in the first-level cache.
 */
final class TapWeights {
    /** The most pixels at once. */
    static final int SPAN = 128;

    static final float LOG2_E = 1.442695f;

    /** Lighter taps count as 0, which keeps their squares from being denormal and slow. */
    private static final float LEAST_EXPONENT = -30;

    /** Of the depth, for each pixel: above its rounding, where a wall faces the camera. */
    private static final float LEAST_SLOPE = 1e-4f;

    final float[] weights = new float[SPAN];

    /** What a difference in luminance is multiplied by in the logarithm; the caller's to set. */
    final float[] luminanceScale = new float[SPAN];

    private final float[] slopes = new float[SPAN];
    private final float[] exponents = new float[SPAN];
    private final Grid grid;
    private final EdgeParameters edges;
    private final Quad normals;
    private final Quad marks;
    private final Quad light;
    private final boolean byLuminance;
    private final float roughnessTolerance;

    private int centre;
    private int count;

    TapWeights(FilterPlan plan, Grid grid, Guides<Quad> guides, Channel channel, Quad light, boolean byLuminance) {
        this.grid = grid;
        this.light = light;
        this.byLuminance = byLuminance;
        edges = plan.parameters().edges();
        normals = guides.normals();
        marks = guides.marks();
        roughnessTolerance = (float) channel.history().roughnessTolerance();
    }

    /** Moves to a span of whole vectors. */
    void moveTo(int centre, int count) {
        this.centre = centre;
        this.count = count;
        float steepest = edges.depthWeight() == EdgeParameters.DepthWeight.SLOPE ? 1 : 0;
        for (int i = 0; i < count; i += LANES) {
            FloatVector gx = load(marks.z, centre + i);
            FloatVector gy = load(marks.w, centre + i);
            FloatVector least = load(normals.w, centre + i).mul(all(LEAST_SLOPE));
            fma(gx, gx, gy.mul(gy)).sqrt().mul(all(steepest)).max(least).intoArray(slopes, i);
        }
    }

    /** Fills {@link #weights} and returns where the taps begin. */
    int weigh(Stencil.Tap tap, int spacing) {
        int at = centre + spacing * (tap.y() * grid.stride() + tap.x());
        if (edges.depthWeight() == EdgeParameters.DepthWeight.NONE) {
            Arrays.fill(exponents, 0);
        } else {
            depth(at, spacing * tap.x(), spacing * tap.y());
        }
        if (edges.normalWeight()) {
            normal(at);
        }
        if (byLuminance) {
            luminance(at);
        }
        if (byLuminance && edges.chromaWeight() > 0) {
            chroma(at);
        }
        if (edges.idWeight()) {
            reject(marks.x, at, 0);
        }
        if (roughnessTolerance < 1) {
            reject(marks.y, at, roughnessTolerance);
        }
        exponentiate(at, tap.weight());
        return at;
    }

    private void depth(int at, int dx, int dy) {
        float along = edges.depthWeight() == EdgeParameters.DepthWeight.GRADIENT ? 1 : 0;
        float distance = Floats.sqrt(dx * dx + dy * dy);
        float scale = -LOG2_E / (float) edges.sigmaZ();
        for (int i = 0; i < count; i += LANES) {
            FloatVector rise = fma(
                    load(marks.z, centre + i),
                    all(along * dx),
                    load(marks.w, centre + i).mul(all(along * dy)));
            FloatVector expected = fma(load(slopes, i), all(distance), rise.abs());
            difference(normals.w, centre + i, at + i)
                    .abs()
                    .mul(all(scale))
                    .div(expected)
                    .intoArray(exponents, i);
        }
    }

    private void normal(int at) {
        float power = (float) edges.sigmaN();
        for (int i = 0; i < count; i += LANES) {
            FloatVector cosine = load(normals.x, centre + i).mul(load(normals.x, at + i));
            cosine = fma(load(normals.y, centre + i), load(normals.y, at + i), cosine);
            cosine = fma(load(normals.z, centre + i), load(normals.z, at + i), cosine);
            fma(Simd.log2(Simd.between(cosine, 1e-10f, 1)), all(power), load(exponents, i))
                    .intoArray(exponents, i);
        }
    }

    private void luminance(int at) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector change = Simd.luminance(
                    difference(light.x, centre + i, at + i),
                    difference(light.y, centre + i, at + i),
                    difference(light.z, centre + i, at + i));
            load(exponents, i).sub(change.abs().mul(load(luminanceScale, i))).intoArray(exponents, i);
        }
    }

    /** |Co| + |Cg| of the difference. */
    private void chroma(int at) {
        float half = 0.5f * (float) edges.chromaWeight();
        for (int i = 0; i < count; i += LANES) {
            FloatVector red = difference(light.x, centre + i, at + i);
            FloatVector blue = difference(light.z, centre + i, at + i);
            FloatVector green = fma(red.add(blue), all(-0.5f), difference(light.y, centre + i, at + i));
            FloatVector change = red.sub(blue).abs().add(green.abs()).mul(all(half));
            load(exponents, i).sub(change.mul(load(luminanceScale, i))).intoArray(exponents, i);
        }
    }

    private void reject(float[] plane, int at, float tolerance) {
        for (int i = 0; i < count; i += LANES) {
            VectorMask<Float> unlike =
                    all(tolerance).lt(difference(plane, centre + i, at + i).abs());
            load(exponents, i).blend(all(LEAST_EXPONENT), unlike).intoArray(exponents, i);
        }
    }

    private void exponentiate(int at, float kernel) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector exponent = load(exponents, i);
            exponent = exponent.blend(all(LEAST_EXPONENT), load(light.w, at + i).lt(all(0)));
            VectorMask<Float> counts = all(LEAST_EXPONENT).lt(exponent);
            FloatVector weight = Simd.exp2(all(0).blend(exponent, counts)).mul(all(kernel));
            all(0).blend(weight, counts).intoArray(weights, i);
        }
    }
}
