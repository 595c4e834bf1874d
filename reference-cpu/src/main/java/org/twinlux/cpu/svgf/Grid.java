package org.twinlux.cpu.svgf;

import org.twinlux.core.svgf.FilterPlan;

/**
 * Where a pixel lies in a buffer's planes. Rows are whole vectors and have a margin between them as wide as the
 * farthest tap, so that no vector needs a mask or a test at the sides.
 */
record Grid(int width, int height, int margin, int stride) {
    static Grid of(FilterPlan plan) {
        int margin = Simd.whole(plan.reach());
        return new Grid(
                plan.setup().width(),
                plan.setup().height(),
                margin,
                Simd.whole(plan.setup().width()) + margin);
    }

    int at(int x, int y) {
        return margin + y * stride + x;
    }

    int size() {
        return Math.addExact(margin, Math.multiplyExact(height, stride));
    }

    boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }
}
