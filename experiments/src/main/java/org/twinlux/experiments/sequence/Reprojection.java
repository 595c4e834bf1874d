package org.twinlux.experiments.sequence;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.svgf.FramePlane;

/**
 * Where the point that each pixel shows was seen in the frame before.
 *
 * @param image in each pixel the column and the row of that earlier pixel, or -1 twice if the point was hidden or off
 *     the screen; then 1 if the pixel shows an emitter, and 0 if not
 */
public record Reprojection(Image image) {
    /** Depths that differ by this share are of one surface, even where it has no slope. */
    private static final double DEPTH_TOLERANCE = 0.01;

    /** A curved surface leaves its tangent plane, so this many times the slope's prediction is allowed. */
    private static final double SLOPE_TOLERANCE = 2;

    /** From the {@link FramePlane} layers of two frames. Without the earlier one, as after a cut, all points are new. */
    public static Reprojection between(@Nullable Layers before, Layers now) {
        Image emission = layer(now, FramePlane.EMISSION);
        Image map = Image.black(emission.width(), emission.height(), 3);
        Planes current = new Planes(now);
        Planes earlier = before == null ? null : new Planes(before);
        for (int pixel = 0; pixel < map.pixels(); pixel++) {
            int source = earlier == null ? -1 : source(earlier, current, pixel % map.width(), pixel / map.width());
            map.values()[3 * pixel] = source < 0 ? -1 : source % map.width();
            map.values()[3 * pixel + 1] = Math.floorDiv(source, map.width());
            map.values()[3 * pixel + 2] = emission.color(pixel).luminance() > 0 ? 1 : 0;
        }
        return new Reprojection(map);
    }

    /** The number of the earlier pixel, or -1. */
    public int source(int pixel) {
        int column = (int) image.values()[3 * pixel];
        int row = (int) image.values()[3 * pixel + 1];
        return column < 0 ? -1 : row * image.width() + column;
    }

    public boolean emits(int pixel) {
        return image.values()[3 * pixel + 2] > 0;
    }

    /** The nearest of the four pixels around the point's earlier place that shows its surface. */
    private static int source(Planes before, Planes now, int x, int y) {
        int width = now.depth.width();
        int height = now.depth.height();
        double u = x + now.motion.get(x, y, 0);
        double v = y + now.motion.get(x, y, 1);
        if (!(u >= -0.5 && u < width - 0.5 && v >= -0.5 && v < height - 0.5)) {
            return -1;
        }
        int source = -1;
        double nearest = Double.POSITIVE_INFINITY;
        for (int row = Math.max((int) Math.floor(v), 0); row <= Math.min(Math.ceil(v), height - 1); row++) {
            for (int column = Math.max((int) Math.floor(u), 0); column <= Math.min(Math.ceil(u), width - 1); column++) {
                double distance = (u - column) * (u - column) + (v - row) * (v - row);
                if (distance < nearest && before.shows(now, x, y, column, row, u - column, v - row)) {
                    nearest = distance;
                    source = row * width + column;
                }
            }
        }
        return source;
    }

    private static Image layer(Layers layers, FramePlane plane) {
        return layers.layer(Names.of(plane));
    }

    private record Planes(Image depth, Image gradient, Image previousDepth, Image id, Image motion) {
        Planes(Layers layers) {
            this(
                    layer(layers, FramePlane.DEPTH),
                    layer(layers, FramePlane.DEPTH_GRADIENT),
                    layer(layers, FramePlane.PREVIOUS_DEPTH),
                    layer(layers, FramePlane.ID),
                    layer(layers, FramePlane.MOTION));
        }

        /** Whether a pixel of this frame lies on the surface of the next frame's (x, y), which was (du, dv) from it. */
        boolean shows(Planes next, int x, int y, int column, int row, double du, double dv) {
            double z = depth.get(column, row, 0);
            if (z == 0 || next.depth.get(x, y, 0) == 0) {
                return z == next.depth.get(x, y, 0);
            }
            double slope = Math.abs(du * gradient.get(column, row, 0)) + Math.abs(dv * gradient.get(column, row, 1));
            return id.get(column, row, 0) == next.id.get(x, y, 0)
                    && Math.abs(z - next.previousDepth.get(x, y, 0)) <= DEPTH_TOLERANCE * z + SLOPE_TOLERANCE * slope;
        }
    }
}
