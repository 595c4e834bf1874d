package org.twinlux.core.atlas;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Shares out the texels: evenly by area in the world, times each shape's own density. Vast patches, such as a ground
 * plane, get at most half of them together.
 */
final class Density {
    /** A patch is vast if it is larger than a square of this many times the distance of what the camera sees. */
    private static final double VAST = 4;

    /** Every graphics card takes a texture with sides of twice this. */
    private static final int MAX_SIDE = 8000;

    private final List<Patch.Size> sizes;
    private final int[] fullSides;
    private final double[] weights;
    private final int maxSide;

    /** Texels along a unit of length. */
    private final double density;

    /** {@code kinds} are by chart, the rest by site. */
    Density(List<Site> sites, List<Patch.Size> sizes, int[] kinds, double viewDistance, int texels) {
        this.sizes = sizes;
        fullSides = new int[sites.size()];
        IntStream.range(0, kinds.length).filter(c -> kinds[c] == AtlasMap.FULL).forEach(c -> fullSides[c / 2]++);
        weights = sites.stream()
                .mapToDouble(s -> s.part().shape().baking().density())
                .toArray();
        restrainVast(VAST * VAST * viewDistance * viewDistance);
        maxSide = Math.min(MAX_SIDE, 2 + 4 * (int) Math.sqrt(texels));
        // However many charts there are, half of the texels are still shared out by area.
        int hidden = (int)
                IntStream.of(kinds).filter(kind -> kind == AtlasMap.HIDDEN).count();
        double wanted = Math.max(texels - hidden, estimate(0) + texels / 2.0);
        double low = 0x1p-64;
        double high = 0x1p64;
        for (int i = 0; i < 24; i++) {
            double middle = Math.sqrt(low * high);
            if (estimate(middle) > wanted) {
                high = middle;
            } else {
                low = middle;
            }
        }
        density = low;
    }

    int width(int site) {
        return texels(sizes.get(site).width() * weights[site] * density);
    }

    int height(int site) {
        return texels(sizes.get(site).height() * weights[site] * density);
    }

    private void restrainVast(double limit) {
        double[] areas = new double[2];
        for (int i = 0; i < weights.length; i++) {
            double area = sizes.get(i).area();
            areas[area > limit ? 1 : 0] += fullSides[i] * weights[i] * weights[i] * area;
        }
        for (int i = 0; i < weights.length; i++) {
            if (sizes.get(i).area() > limit && areas[0] > 0) {
                weights[i] *= Math.sqrt(Math.min(1, areas[0] / areas[1]));
            }
        }
    }

    /** The texels that have locations; exact for rectangles, and close for anything convex. */
    private double estimate(double perUnit) {
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            Patch.Size size = sizes.get(i);
            double across = texels(size.width() * weights[i] * perUnit) - 1;
            double down = texels(size.height() * weights[i] * perUnit) - 1;
            sum += fullSides[i] * (size.fill() * across * down + across + down + 1);
        }
        return sum;
    }

    private int texels(double length) {
        return length < 1 ? 1 : (int) Math.min(length + 1.5, maxSide);
    }
}
