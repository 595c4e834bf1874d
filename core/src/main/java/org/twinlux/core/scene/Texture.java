package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;

/** A colour as a function of UV. Where a number is wanted, it is the colour's luminance. */
public sealed interface Texture {
    static Texture of(Vec3 color) {
        return new Constant(color);
    }

    static Texture of(double value) {
        return new Constant(Vec3.all((float) value));
    }

    /** The mean over the unit square of the texture's own coordinates. */
    Vec3 mean();

    /** The smallest value of any channel. */
    float min();

    record Constant(Vec3 color) implements Texture {
        public Constant {
            require(color.isFinite(), "the colour is not finite");
        }

        @Override
        public Vec3 mean() {
            return color;
        }

        @Override
        public float min() {
            return color.min();
        }
    }

    /** Texel centres lie at (i + 1/2) / width; v = 0 is the top edge. Only x and y of {@code toUv} matter. */
    record Bitmap(Texels texels, Interpolation interpolation, Wrap wrap, Transform toUv) implements Texture {
        @Override
        public Vec3 mean() {
            return texels.mean();
        }

        @Override
        public float min() {
            return texels.min();
        }
    }

    /** Two by two cells a unit; {@code even} covers the cell at the origin. Both are read at the original UV. */
    record Checkerboard(Texture even, Texture odd, Transform toUv) implements Texture {
        @Override
        public Vec3 mean() {
            return even.mean().mix(odd.mean(), 0.5f);
        }

        @Override
        public float min() {
            return Math.min(even.min(), odd.min());
        }
    }

    enum Interpolation {
        BILINEAR,
        NEAREST
    }

    enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP
    }
}
