package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import java.util.List;
import org.twinlux.core.Names;

/** A separable pixel filter. Lengths are in pixels. */
public sealed interface Filter {
    List<String> NAMES = List.of("box", "tent", "gaussian", "point");

    double radius();

    /** The weight at an offset within the radius, not normalised. */
    double weight(double offset);

    /** The filter of this name, at its usual width. */
    static Filter named(String name) {
        return switch (name) {
            case "box" -> new Box();
            case "tent" -> new Tent(1);
            case "gaussian" -> new Gaussian(0.5);
            case "point" -> new Point();
            default -> throw Names.unknown("filter", name, NAMES);
        };
    }

    /** One point of the pixel, which is what a G-buffer sees. */
    record Point() implements Filter {
        /**
         * Where it lies, rightwards and downwards. In a symmetrical room, rays through the very centres would run
         * exactly into the creases, where no offset leads away from both walls.
         */
        public static final float X = 0.5f + 3f / 256;

        public static final float Y = 0.5f + 1f / 256;

        @Override
        public double radius() {
            return 0;
        }

        @Override
        public double weight(double offset) {
            return 1;
        }
    }

    record Box() implements Filter {
        @Override
        public double radius() {
            return 0.5;
        }

        @Override
        public double weight(double offset) {
            return 1;
        }
    }

    record Tent(double radius) implements Filter {
        public Tent {
            require(radius > 0, "a tent filter's radius must be positive");
        }

        @Override
        public double weight(double offset) {
            return 1 - Math.abs(offset) / radius;
        }
    }

    /** Cut off at four standard deviations, and lowered to reach zero there. */
    record Gaussian(double stddev) implements Filter {
        public Gaussian {
            require(stddev > 0, "a Gaussian filter's standard deviation must be positive");
        }

        @Override
        public double radius() {
            return 4 * stddev;
        }

        @Override
        public double weight(double offset) {
            return Math.exp(-offset * offset / (2 * stddev * stddev)) - Math.exp(-8);
        }
    }
}
