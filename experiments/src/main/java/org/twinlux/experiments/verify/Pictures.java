package org.twinlux.experiments.verify;

import java.util.function.IntFunction;
import org.twinlux.core.image.Image;
import org.twinlux.core.math.Vec3;

/** False-colour pictures of a result. Red is too bright and blue too dark, in all of them. */
final class Pictures {
    /** The relative difference that is shown at full strength. */
    static final double FULL_DIFFERENCE = 0.1;

    private static final int LEAST_SIDE = 512;
    private static final Vec3 BRIGHTER = new Vec3(0.75f, 0.03f, 0.02f);
    private static final Vec3 DARKER = new Vec3(0.01f, 0.13f, 0.65f);
    private static final Vec3 UNDECIDED = new Vec3(0.85f, 0.6f, 0.02f);

    private Pictures() {}

    /** Each pixel's largest relative difference among its channels, on white. */
    static Image difference(Result.Images images) {
        float floor = (float) (Comparison.FLOOR * images.typical());
        return paint(images.baseline(), pixel -> {
            Vec3 base = images.baseline().color(pixel);
            Vec3 change = images.subject().color(pixel).minus(base);
            Vec3 share = new Vec3(
                    change.x() / Math.max(base.x(), floor),
                    change.y() / Math.max(base.y(), floor),
                    change.z() / Math.max(base.z(), floor));
            float strength = (float) Math.sqrt(Math.min(1, share.abs().max() / FULL_DIFFERENCE));
            return Vec3.all(1).mix(share.max() >= -share.min() ? BRIGHTER : DARKER, strength);
        });
    }

    /**
     * The baseline in grey, with each tile that did not pass tinted by its worst channel, and the whole image's verdict
     * as a frame. A small image is enlarged by a whole factor.
     */
    static Image significance(Result result, Result.Images images) {
        Image base = images.baseline();
        int zoom = Math.ceilDiv(LEAST_SIDE, Math.max(base.width(), base.height()));
        Image map = Image.black(zoom * base.width(), zoom * base.height(), 3);
        Interval whole = result.worst(true).orElseThrow();
        int frame = Math.max(map.width(), map.height()) / 128;
        for (Interval interval : result.worstChannels()) {
            Region tile = interval.region();
            for (int y = zoom * tile.y(); y < zoom * (tile.y() + tile.height()); y++) {
                for (int x = zoom * tile.x(); x < zoom * (tile.x() + tile.width()); x++) {
                    float level = Math.abs(
                            base.color(y / zoom * base.width() + x / zoom).luminance());
                    Vec3 color = tinted(Vec3.all(0.6f * level / (level + (float) images.typical())), interval, 0.65f);
                    boolean rule = Math.min(x - zoom * tile.x(), y - zoom * tile.y()) < frame / 2;
                    int inset = Math.min(Math.min(x, map.width() - 1 - x), Math.min(y, map.height() - 1 - y));
                    color = tinted(rule ? color.times(0.6f) : color, whole, inset < frame ? 1 : 0);
                    color.store(map.values(), 3 * (y * map.width() + x));
                }
            }
        }
        return map;
    }

    private static Vec3 tinted(Vec3 color, Interval interval, float strength) {
        return switch (interval.verdict()) {
            case PASS -> color;
            case INCONCLUSIVE -> color.mix(UNDECIDED, strength);
            case FAIL -> color.mix(interval.bias() > 0 ? BRIGHTER : DARKER, strength);
        };
    }

    private static Image paint(Image like, IntFunction<Vec3> color) {
        Image picture = Image.black(like.width(), like.height(), 3);
        for (int pixel = 0; pixel < picture.pixels(); pixel++) {
            color.apply(pixel).store(picture.values(), 3 * pixel);
        }
        return picture;
    }
}
