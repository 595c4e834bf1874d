package org.twinlux.experiments.metric;

import java.util.List;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Srgb;
import org.twinlux.core.math.Vec3;

/** The root of each pixel's relmse in false colour. The scale is fixed, so any two maps can be compared. */
public final class ErrorMap {
    /** Evenly spaced sRGB colours of rising lightness, from an error of 0.1% to one of 100%, on a log scale. */
    public static final List<Integer> RAMP = List.of(0x05040f, 0x3a1466, 0x8a2a7d, 0xdb4f63, 0xfb9f62, 0xfdf6c3);

    private static final int DECADES = 3;

    private ErrorMap() {}

    public static Image of(Image test, Image reference) {
        Image map = Image.black(test.width(), test.height(), 3);
        for (int pixel = 0; pixel < map.pixels(); pixel++) {
            double error = Math.sqrt(Metrics.RELMSE.at(test, reference, pixel));
            double level = Double.isNaN(error) ? 1 : Math.clamp(1 + Math.log10(error) / DECADES, 0, 1);
            double position = level * (RAMP.size() - 1);
            int below = Math.min((int) position, RAMP.size() - 2);
            Vec3 shown = stop(below).mix(stop(below + 1), (float) (position - below));
            Vec3.of(Srgb.decode(shown.x()), Srgb.decode(shown.y()), Srgb.decode(shown.z()))
                    .store(map.values(), 3 * pixel);
        }
        return map;
    }

    private static Vec3 stop(int index) {
        int rgb = RAMP.get(index);
        return new Vec3(rgb >> 16, (rgb >> 8) & 255, rgb & 255).times(1f / 255);
    }
}
