package org.twinlux.experiments.metric;

import java.util.List;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Srgb;
import org.twinlux.core.math.Vec3;

/** Each pixel's error, in one channel. Its false colours have a fixed scale, so any two maps can be compared. */
public record ErrorMap(Image values, Scale scale) {
    /** Evenly spaced sRGB colours of rising lightness. */
    public static final List<Integer> RAMP = List.of(0x05040f, 0x3a1466, 0x8a2a7d, 0xdb4f63, 0xfb9f62, 0xfdf6c3);

    /** The errors that the ramp spans. It ends at 1. */
    public enum Scale {
        /** Linear, from 0. */
        UNIT(0),

        /** Logarithmic, from 0.001. */
        ABSOLUTE(3),

        /** Logarithmic, from 0.001 squared. */
        SQUARED(6);

        private final int decades;

        Scale(int decades) {
            this.decades = decades;
        }

        @Override
        public String toString() {
            return decades == 0 ? "0 to 1" : "1e-" + decades + " to 1, logarithmic";
        }
    }

    /** Each pixel's relmse in false colour. */
    public static Image of(Image test, Image reference) {
        return Metrics.RELMSE.map(test, reference).orElseThrow().colors();
    }

    /** A pixel's place on the ramp, from 0 to 1. NaN is at the top. */
    public double level(int pixel) {
        double error = values.values()[pixel];
        double level = scale == Scale.UNIT ? error : 1 + Math.log10(error) / scale.decades;
        return Double.isNaN(level) ? 1 : Math.clamp(level, 0, 1);
    }

    public Image colors() {
        Image map = Image.black(values.width(), values.height(), 3);
        for (int pixel = 0; pixel < map.pixels(); pixel++) {
            double position = level(pixel) * (RAMP.size() - 1);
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
