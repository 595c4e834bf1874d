package org.twinlux.core.svgf;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The taps of a spatial filter around its centre, in units of the pass's spacing. */
public enum Stencil {
    /** The cubic B-spline (1, 4, 6, 4, 1) along each axis. */
    ATROUS,
    /** Eight points of a Poisson disc. */
    POISSON,
    /** 7x7, all alike. */
    BOX;

    /** The weight is relative to the centre's. */
    public record Tap(int x, int y, float weight) {}

    public List<Tap> taps() {
        return switch (this) {
            case ATROUS -> square(1, 4 / 6f, 1 / 6f);
            case BOX -> square(1, 1, 1, 1);
            case POISSON ->
                Stream.of(new int[][] {{-1, -3}, {2, -3}, {-3, -1}, {1, -1}, {-1, 1}, {3, 1}, {-3, 2}, {1, 3}})
                        .map(offset -> new Tap(offset[0], offset[1], 1))
                        .toList();
        };
    }

    private static List<Tap> square(float... byDistance) {
        List<Tap> taps = new ArrayList<>();
        for (int y = 1 - byDistance.length; y < byDistance.length; y++) {
            for (int x = 1 - byDistance.length; x < byDistance.length; x++) {
                if (x != 0 || y != 0) {
                    taps.add(new Tap(x, y, byDistance[Math.abs(x)] * byDistance[Math.abs(y)]));
                }
            }
        }
        return taps;
    }
}
