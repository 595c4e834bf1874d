package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Some numbers as a function of the frame. Before the first key and after the last they keep its value. */
public record Curve(List<Key> keys) {
    /** How the value goes from one key to the next. */
    public enum Interpolation {
        STEP,
        LINEAR,
        /** A cubic with a continuous slope. Unless the keys give slopes, it never overshoots them, and ends at rest. */
        SMOOTH
    }

    /**
     * A value at a time, which may lie between frames.
     *
     * @param onwards how to reach the next key
     * @param arriving the slope per frame just before the key, or empty to have one chosen; {@code leaving} likewise
     */
    public record Key(
            double frame, List<Double> value, Interpolation onwards, List<Double> arriving, List<Double> leaving) {
        public Key {
            value = List.copyOf(value);
            arriving = List.copyOf(arriving);
            leaving = List.copyOf(leaving);
            require(Double.isFinite(frame) && value.stream().allMatch(Double::isFinite), "a key is not finite");
        }

        public static Key of(double frame, Interpolation onwards, double... value) {
            return new Key(frame, Arrays.stream(value).boxed().toList(), onwards, List.of(), List.of());
        }
    }

    public Curve {
        keys = List.copyOf(keys);
        require(!keys.isEmpty(), "there must be at least one key");
        for (int i = 1; i < keys.size(); i++) {
            require(keys.get(i).frame() > keys.get(i - 1).frame(), "each key must come later than the one before");
            require(keys.get(i).value().size() == keys.getFirst().value().size(), "the keys differ in length");
        }
    }

    public static Curve of(Key... keys) {
        return new Curve(List.of(keys));
    }

    public static Curve constant(double... value) {
        return of(Key.of(0, Interpolation.STEP, value));
    }

    public double[] at(double frame) {
        int key = keyBefore(frame);
        double t = progress(key, frame);
        return IntStream.range(0, keys.getFirst().value().size())
                .mapToDouble(axis -> t == 0 ? value(key, axis) : between(key, axis, t))
                .toArray();
    }

    /** The last key at or before a frame, or else the first. */
    int keyBefore(double frame) {
        int low = 0;
        for (int high = keys.size(); high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (keys.get(middle).frame() <= frame) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The share of the way from a key to the next; 0 where the value is held. */
    double progress(int key, double frame) {
        return holds(key) ? 0 : Math.max(frame - keys.get(key).frame(), 0) / span(key);
    }

    private double between(int key, int axis, double t) {
        double rise = value(key + 1, axis) - value(key, axis);
        if (keys.get(key).onwards() == Interpolation.LINEAR) {
            return value(key, axis) + t * rise;
        }
        double start = span(key) * slope(key, axis, keys.get(key).leaving());
        double end = span(key) * slope(key + 1, axis, keys.get(key + 1).arriving());
        return value(key, axis) + t * t * (3 - 2 * t) * rise + t * (1 - t) * ((1 - t) * start - t * end);
    }

    /** The chord's through both neighbours, within the bound of Fritsch and Carlson (1980) for a monotone cubic. */
    private double slope(int key, int axis, List<Double> given) {
        if (!given.isEmpty()) {
            return given.get(axis);
        }
        if (key == 0 || holds(key - 1) || holds(key)) {
            return 0;
        }
        double before = (value(key, axis) - value(key - 1, axis)) / span(key - 1);
        double after = (value(key + 1, axis) - value(key, axis)) / span(key);
        double chord = (value(key + 1, axis) - value(key - 1, axis)) / (span(key - 1) + span(key));
        double bound = before * after > 0 ? 3 * Math.min(Math.abs(before), Math.abs(after)) : 0;
        return Math.clamp(chord, -bound, bound);
    }

    private boolean holds(int key) {
        return key == keys.size() - 1 || keys.get(key).onwards() == Interpolation.STEP;
    }

    private double span(int key) {
        return keys.get(key + 1).frame() - keys.get(key).frame();
    }

    private double value(int key, int axis) {
        return keys.get(key).value().get(axis);
    }
}
