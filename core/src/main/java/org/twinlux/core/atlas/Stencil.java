package org.twinlux.core.atlas;

import java.util.BitSet;
import java.util.stream.IntStream;

/** The texels that a chart owns within its rectangle; bit {@code y * width + x} stands for one. */
record Stencil(int width, int height, BitSet texels) {
    /** Those that bilinear lookups on a grid can reach, and {@code padding} rings more. */
    static Stencil of(Grid grid, int padding) {
        BitSet reached = new BitSet();
        for (int index = 0; index < grid.patch().count(); index++) {
            grid.cover(index, 0.5 + Grid.MARGIN, reached::set);
        }
        int width = grid.width() + 2 * padding;
        BitSet grown = new BitSet();
        reached.stream().forEach(texel -> {
            for (int row = 0; row <= 2 * padding; row++) {
                int from = (texel / grid.width() + row) * width + texel % grid.width();
                grown.set(from, from + 2 * padding + 1);
            }
        });
        return new Stencil(width, grid.height() + 2 * padding, grown);
    }

    /** After a quarter turn, which takes (x, y) to (height - 1 - y, x). */
    Stencil turned() {
        BitSet turned = new BitSet();
        texels.stream().forEach(texel -> turned.set(texel % width * height + height - 1 - texel / width));
        return new Stencil(/* width= */ height, /* height= */ width, turned);
    }

    /** Three ints for each run of texels in a row: the row, the first column and the last. */
    int[] runs() {
        IntStream.Builder runs = IntStream.builder();
        for (int from = texels.nextSetBit(0); from >= 0; ) {
            int end = Math.min(texels.nextClearBit(from), (from / width + 1) * width);
            runs.add(from / width).add(from % width).add((end - 1) % width);
            from = texels.nextSetBit(end);
        }
        return runs.build().toArray();
    }
}
