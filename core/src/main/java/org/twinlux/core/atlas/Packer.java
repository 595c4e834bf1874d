package org.twinlux.core.atlas;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Packs stencils, largest first, each at the first place where its own texels are free. So small charts fill the holes
 * and corners of large ones.
 */
final class Packer {
    /** Where a stencil's rectangle begins, after a quarter turn if {@code turned}. */
    record Spot(int x, int y, boolean turned) {}

    /** Stencils of the same size are much alike, so a search resumes at the row where the last one fitted. */
    private record Kind(int width, int height, int texels) {}

    /** Block-compressed textures have sides that are multiples of this. */
    private static final int BLOCK = 4;

    private final int width;
    private final List<BitSet> rows = new ArrayList<>();
    private final Map<Kind, Integer> firstRows = new HashMap<>();
    private final Spot[] spots;

    /** Tries the longest stencils first, and those of the largest rectangles, each in a nearly square and a wider atlas. */
    static Packer tightest(List<Stencil> stencils) {
        List<ToIntFunction<Stencil>> sizes = List.of(Packer::longSide, s -> s.width() * s.height());
        return IntStream.range(0, 2 * sizes.size())
                .parallel()
                .mapToObj(i -> new Packer(stencils, sizes.get(i / 2), i % 2 == 0 ? 1.05 : 1.3))
                .min(Comparator.comparingLong(packer -> (long) packer.width() * packer.height()))
                .orElseThrow();
    }

    private Packer(List<Stencil> stencils, ToIntFunction<Stencil> size, double slack) {
        long texels = stencils.stream().mapToLong(s -> s.texels().cardinality()).sum();
        int longest = stencils.stream().mapToInt(Packer::longSide).max().orElse(0);
        width = roomFor(Math.max(longest, (int) Math.sqrt(slack * texels)));
        spots = new Spot[stencils.size()];
        IntStream.range(0, spots.length)
                .boxed()
                .sorted(Comparator.comparingInt(i -> -size.applyAsInt(stencils.get(i))))
                .forEachOrdered(i -> spots[i] = place(stencils.get(i)));
    }

    int width() {
        return width;
    }

    int height() {
        return roomFor(rows.size());
    }

    Spot spot(int stencil) {
        return spots[stencil];
    }

    /** The last row and column stay empty, for the taps of no weight. */
    private static int roomFor(int texels) {
        return BLOCK * Math.ceilDiv(texels + 1, BLOCK);
    }

    private static int longSide(Stencil stencil) {
        return Math.max(stencil.width(), stencil.height());
    }

    private Spot place(Stencil stencil) {
        Stencil other = stencil.turned();
        Spot plain = find(stencil, false);
        Spot turned = find(other, true);
        Spot spot = turned.y() + other.height() < plain.y() + stencil.height() ? turned : plain;
        int[] runs = (spot.turned() ? other : stencil).runs();
        while (rows.size() < spot.y() + (spot.turned() ? other : stencil).height()) {
            rows.add(new BitSet(width));
        }
        for (int i = 0; i < runs.length; i += 3) {
            rows.get(spot.y() + runs[i]).set(spot.x() + runs[i + 1], spot.x() + runs[i + 2] + 1);
        }
        return spot;
    }

    private Spot find(Stencil stencil, boolean turned) {
        Kind kind = new Kind(stencil.width(), stencil.height(), stencil.texels().cardinality());
        int[] runs = stencil.runs();
        for (int y = firstRows.getOrDefault(kind, 0); ; y++) {
            int x = firstFit(runs, y, width - 1 - stencil.width());
            if (x >= 0) {
                firstRows.put(kind, y);
                return new Spot(x, y, turned);
            }
        }
    }

    /** Goes round the runs, jumping past whatever one of them meets, until a whole round meets nothing. */
    private int firstFit(int[] runs, int y, int lastX) {
        int x = 0;
        for (int i = 0, free = 0; free < runs.length && x <= lastX; ) {
            int row = y + runs[i];
            int taken = row < rows.size() ? rows.get(row).previousSetBit(x + runs[i + 2]) : -1;
            if (taken >= x + runs[i + 1]) {
                x = rows.get(row).nextClearBit(taken) - runs[i + 1];
                free = 0;
            } else {
                free += 3;
                i = (i + 3) % runs.length;
            }
        }
        return x <= lastX ? x : -1;
    }
}
