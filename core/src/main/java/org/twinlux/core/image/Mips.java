package org.twinlux.core.image;

import java.util.stream.IntStream;
import org.twinlux.core.math.Vec3;

/** Halves a texture, for ray cones. */
final class Mips {
    private Mips() {}

    /** Each texel is the mean, in linear light, of the area that it covers. Eight bits stay eight bits. */
    static Texels halve(Texels fine) {
        Image coarse = Image.black(Math.max(fine.width() / 2, 1), Math.max(fine.height() / 2, 1), 3);
        IntStream.range(0, coarse.pixels())
                .parallel()
                .forEach(texel -> mean(fine, coarse, texel).store(coarse.values(), 3 * texel));
        if (fine.encoding() == Texels.Encoding.FLOATS) {
            return Texels.of(coarse);
        }
        boolean srgb = fine.encoding() == Texels.Encoding.SRGB_BYTES;
        int[] words = new int[coarse.pixels()];
        for (int i = 0; i < coarse.values().length; i++) {
            double value = coarse.values()[i];
            words[i / 3] = words[i / 3] << 8 | (int) Math.round(255 * (srgb ? Srgb.encode(value) : value));
        }
        return Texels.ofBytes(coarse.width(), coarse.height(), words, srgb);
    }

    private static Vec3 mean(Texels fine, Image coarse, int texel) {
        double wide = (double) fine.width() / coarse.width();
        double high = (double) fine.height() / coarse.height();
        int row = texel / coarse.width();
        double left = wide * (texel % coarse.width());
        double top = high * row;
        Vec3 sum = Vec3.ZERO;
        for (int y = (int) top; y < Math.min(top + high, fine.height()); y++) {
            for (int x = (int) left; x < Math.min(left + wide, fine.width()); x++) {
                sum = sum.plus((float) (share(x, left, wide) * share(y, top, high)), fine.color(y * fine.width() + x));
            }
        }
        return sum;
    }

    private static double share(int texel, double start, double length) {
        return (Math.min(texel + 1, start + length) - Math.max(texel, start)) / length;
    }
}
