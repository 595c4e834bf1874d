package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import java.util.List;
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
    record Bitmap(Texels texels, Interpolation interpolation, Wrap wrapU, Wrap wrapV, Transform toUv)
            implements Texture {
        public Bitmap(Texels texels, Interpolation interpolation, Wrap wrap, Transform toUv) {
            this(texels, interpolation, wrap, wrap, toUv);
        }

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
        public Checkerboard {
            require(!(even instanceof Product || odd instanceof Product), "a checkerboard cannot hold a product");
        }

        @Override
        public Vec3 mean() {
            return even.mean().mix(odd.mean(), 0.5f);
        }

        @Override
        public float min() {
            return Math.min(even.min(), odd.min());
        }
    }

    /** Factors multiplied in order. Its mean is that of independent factors, with white vertices and no cut-offs. */
    record Product(List<Factor> factors) implements Texture {
        public Product {
            factors = List.copyOf(factors);
            require(!factors.isEmpty(), "a product needs a factor");
        }

        /** The simplest texture that has this product's value. */
        public static Texture of(List<Factor> factors) {
            if (factors.stream().allMatch(Factor::isConstant)) {
                Vec3 value = Vec3.ONE;
                for (Factor factor : factors) {
                    value = factor.cut(value.times(factor.mean()));
                }
                return new Constant(value);
            }
            List<Factor> needed = factors.stream()
                    .filter(factor -> !factor.equals(Factor.ONE))
                    .toList();
            Texture first = needed.getFirst().texture();
            return needed.equals(List.of(Factor.of(first))) ? first : new Product(needed);
        }

        @Override
        public Vec3 mean() {
            return factors.stream().map(Factor::mean).reduce(Vec3.ONE, Vec3::times);
        }

        /** A lower bound, unless it is negative. */
        @Override
        public float min() {
            return factors.stream().map(factor -> factor.texture().min()).reduce(0f, Math::min);
        }
    }

    /** A positive {@code cutoff} turns the product so far, this factor included, into 0 below it and 1 elsewhere. */
    record Factor(Texture texture, Source source, Channel channel, float cutoff) {
        public static final Factor ONE = of(new Constant(Vec3.ONE));

        public Factor {
            require(!(texture instanceof Product), "a product cannot hold another");
        }

        public static Factor of(Texture texture) {
            return new Factor(texture, Source.UVS, Channel.RGB, 0);
        }

        public static Factor ofVertices(Source source) {
            return new Factor(ONE.texture(), source, Channel.RGB, 0);
        }

        private boolean isConstant() {
            return texture instanceof Constant && source == Source.UVS;
        }

        private Vec3 mean() {
            Vec3 mean = texture.mean();
            return channel == Channel.RGB ? mean : Vec3.all(mean.get(channel.ordinal()));
        }

        private Vec3 cut(Vec3 product) {
            return cutoff > 0 ? Vec3.all(product.x() < cutoff ? 0 : 1) : product;
        }
    }

    /** The coordinates at which a factor's texture is read, or what of the mesh takes that texture's place. */
    enum Source {
        UVS,
        SECOND_UVS,
        VERTEX_COLORS,
        VERTEX_ALPHAS
    }

    /** A single channel is grey. */
    enum Channel {
        RED,
        GREEN,
        BLUE,
        RGB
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
