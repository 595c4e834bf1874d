package org.twinlux.cpu.camera;

import java.util.Arrays;
import org.twinlux.core.compile.View;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.path.Dimensions;
import org.twinlux.core.scene.Filter;
import org.twinlux.cpu.random.SampleRows;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.rows.Functions;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;
import org.twinlux.cpu.trace.Ray;
import org.twinlux.cpu.trace.RayRows;

/** Film positions are drawn from the filter, so every sample has weight 1 and belongs to one pixel. */
public record CameraRays(View view) {
    /** Sets a unit-length ray between the clipping planes, and the point of the lens that it comes from. */
    public void generate(int pixel, SampleStream random, Ray ray, Var3 lensPoint) {
        float x = filmPosition(pixel % view.width(), view.width(), random.bits(Dimensions.PIXEL_X), Filter.Point.X);
        float y = filmPosition(pixel / view.width(), view.height(), random.bits(Dimensions.PIXEL_Y), Filter.Point.Y);
        lensPoint.fill(0);
        if (view.apertureRadius() > 0) {
            lensPoint.set(Warps.disk(random.get(Dimensions.LENS_U), random.get(Dimensions.LENS_V)));
            lensPoint.scale(view.apertureRadius());
        }
        Vec3 sight = new Vec3(view.left() - x * view.pitch(), view.top() - y * view.pitch(), 0);
        Vec3 local = new Vec3(0, 0, 1).plus(view.divergence(), sight).plus(-1 / view.focusDistance(), lensPoint.get());
        Vec3 world = view.frame().vectorToWorld(local);
        float length = world.length();
        lensPoint.set(view.frame().pointToWorld(lensPoint.get().plus(view.spanAt(0), sight)));
        ray.origin.set(lensPoint.get().plus(view.nearClip(), world));
        ray.direction.set(world.times(1 / length));
        ray.tMax = (view.farClip() - view.nearClip()) * length;
        ray.fromTriangle = -1;
    }

    /** The same for each lane, whose pixels are listed from {@code first} on. */
    public void generate(Rows rows, int[] pixels, int first, SampleRows random, RayRows rays, Row3 lensPoint) {
        rows.clear();
        Row x = rows.next();
        Row y = rows.next();
        int[] bitsX = random.bits(Dimensions.PIXEL_X);
        int[] bitsY = random.bits(Dimensions.PIXEL_Y);
        for (int lane = 0; lane < rows.count; lane++) {
            int pixel = pixels[first + lane];
            x.lanes[lane] = filmPosition(pixel % view.width(), view.width(), bitsX[lane], Filter.Point.X);
            y.lanes[lane] = filmPosition(pixel / view.width(), view.height(), bitsY[lane], Filter.Point.Y);
        }
        Row zero = rows.all(0);
        Row3 lens = rows.of(zero, zero, zero);
        if (view.apertureRadius() > 0) {
            Row radius = random.get(Dimensions.LENS_U).sqrt();
            lens = Functions.circle(random.get(Dimensions.LENS_V), radius, zero).times(rows.all(view.apertureRadius()));
        }
        Row3 sight = rows.of(
                x.times(view.pitch()).from(view.left()), y.times(view.pitch()).from(view.top()), zero);
        Row3 local = rows.of(zero, zero, rows.all(1))
                .plus(rows.all(view.divergence()), sight)
                .plus(rows.all(-1 / view.focusDistance()), lens);
        lensPoint.set(lens.plus(rows.all(view.spanAt(0)), sight));
        rays.direction.set(local);
        rows.clear();
        Row3 world = rays.direction.transformed(view.frame().linear());
        Row length = world.lengthSquared().sqrt();
        lensPoint.set(lensPoint
                .transformed(view.frame().linear())
                .plus(rows.all(view.frame().origin())));
        rays.origin.set(lensPoint.plus(rows.all(view.nearClip()), world));
        rays.direction.set(world.times(length.inverse()));
        rays.tMax.set(length.times(view.farClip() - view.nearClip()));
        Arrays.fill(rays.fromTriangle, -1);
    }

    /** The filter is cut off at the film's edges and normalised, as it is when samples are splatted. */
    private float filmPosition(int pixel, int size, int bits, float point) {
        Cdf filter = view.filter();
        if (filter.size() == 1) {
            return pixel + (view.filterRadius() > 0 ? SampleStream.unit(bits) : point);
        }
        float step = 2 * view.filterRadius() / filter.size();
        float start = pixel + 0.5f - view.filterRadius();
        int low = filter.sumAt(-start / step);
        int high = filter.sumAt((size - start) / step);
        int within = (low + (int) ((Integer.toUnsignedLong(bits) * (high - low)) >>> 32)) << 2;
        int choice = filter.choose(within);
        return start + step * (choice + filter.remainder(within, choice));
    }
}
