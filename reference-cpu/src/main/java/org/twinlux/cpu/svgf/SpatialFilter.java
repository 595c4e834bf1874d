package org.twinlux.cpu.svgf;

import static org.twinlux.cpu.svgf.Simd.LANES;
import static org.twinlux.cpu.svgf.Simd.all;
import static org.twinlux.cpu.svgf.Simd.fma;
import static org.twinlux.cpu.svgf.Simd.load;

import java.util.List;
import jdk.incubator.vector.FloatVector;
import org.twinlux.core.svgf.Stencil;

/** A weighted mean of a stencil's taps, a span of a row at a time. Pixels that need none are copied. */
abstract class SpatialFilter {
    final Grid grid;
    final Quad source;
    final Quad target;
    final TapWeights taps;

    /** The weighted sums of the colour, then the sum of the weights. */
    final Quad sums = new Quad(TapWeights.SPAN);

    // The span: where it begins, and its length in whole vectors.
    int centre;
    int count;

    private final List<Stencil.Tap> stencil;
    private final int spacing;

    SpatialFilter(Grid grid, Stencil stencil, int spacing, Quad source, Quad target, TapWeights taps) {
        this.grid = grid;
        this.stencil = stencil.taps();
        this.spacing = spacing;
        this.source = source;
        this.target = target;
        this.taps = taps;
    }

    /** Whether the pixel is filtered. */
    abstract boolean needs(int at);

    /** Sets the luminance scale, and clears the filter's own sums. */
    abstract void begin(int y);

    /** Adds the taps that begin here to the filter's own sums. */
    abstract void add(int at);

    /** Writes the span from the sums. */
    abstract void finish();

    final void row(int y) {
        int start = grid.at(0, y);
        int end = start + Simd.whole(grid.width());
        for (centre = start; centre < end; centre += count) {
            boolean needed = vectorNeeds(centre);
            count = LANES;
            while (count < TapWeights.SPAN && centre + count < end && vectorNeeds(centre + count) == needed) {
                count += LANES;
            }
            if (needed) {
                filter(y);
            } else {
                target.copy(source, centre, count);
            }
        }
    }

    private boolean vectorNeeds(int first) {
        for (int at = first; at < first + LANES; at++) {
            if (needs(at)) {
                return true;
            }
        }
        return false;
    }

    private void filter(int y) {
        taps.moveTo(centre, count);
        begin(y);
        startSums();
        add(centre);
        for (int i = 0; i < stencil.size(); i++) {
            Stencil.Tap tap = stencil.get(i);
            if (grid.contains(0, y + spacing * tap.y())) {
                int at = taps.weigh(tap, spacing);
                addColor(at);
                add(at);
            }
        }
        finish();
    }

    /** The centre weighs 1 if it has a value. If not, it is black and has no luminance to compare with. */
    private void startSums() {
        for (int i = 0; i < count; i += LANES) {
            FloatVector weight = all(1).blend(all(0), load(source.w, centre + i).lt(all(0)));
            weight.intoArray(taps.weights, i);
            weight.intoArray(sums.w, i);
            load(taps.luminanceScale, i).mul(weight).intoArray(taps.luminanceScale, i);
        }
        for (int component = 0; component < 3; component++) {
            System.arraycopy(source.planes[component], centre, sums.planes[component], 0, count);
        }
    }

    private void addColor(int at) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector weight = load(taps.weights, i);
            fma(weight, load(source.x, at + i), load(sums.x, i)).intoArray(sums.x, i);
            fma(weight, load(source.y, at + i), load(sums.y, i)).intoArray(sums.y, i);
            fma(weight, load(source.z, at + i), load(sums.z, i)).intoArray(sums.z, i);
            weight.add(load(sums.w, i)).intoArray(sums.w, i);
        }
    }
}
