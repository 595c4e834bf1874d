package org.twinlux.core.image;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.math.Vec3;

/** The finite RGB pixels of a texture. Eight-bit files stay eight-bit, which is a third of the memory traffic. */
public final class Texels {
    private static final float[] LINEAR = new float[256];
    private static final float[] SRGB = new float[256];

    static {
        for (int code = 0; code < 256; code++) {
            LINEAR[code] = code / 255f;
            SRGB[code] = (float) Srgb.decode(code / 255.0);
        }
    }

    public enum Encoding {
        /** One word a texel, 0x??RRGGBB. */
        LINEAR_BYTES,
        /** As {@link #LINEAR_BYTES}, under the sRGB curve. */
        SRGB_BYTES,
        /** Three words a texel, each the bits of a float. */
        FLOATS
    }

    private final int width;
    private final int height;
    private final Encoding encoding;
    private final int[] words;

    /** The alpha of each texel in 255ths, unless all are opaque. It is no part of the colour. */
    private final byte @Nullable [] alphas;

    /** Whether these are the samples of an integer file, not yet decoded. */
    private final boolean coded;

    /** Found on demand, since many lights may share a large texture. */
    private volatile @Nullable Summary summary;

    private volatile @Nullable List<Texels> mips;

    private record Summary(Vec3 mean, float min) {}

    private Texels(int width, int height, Encoding encoding, int[] words, byte @Nullable [] alphas, boolean coded) {
        this.alphas = alphas;
        this.coded = coded;
        this.width = width;
        this.height = height;
        this.encoding = encoding;
        this.words = words;
    }

    /** Takes over {@code rgb}, which holds 0x??RRGGBB for each texel. */
    public static Texels ofBytes(int width, int height, int[] rgb, boolean srgb) {
        return new Texels(width, height, srgb ? Encoding.SRGB_BYTES : Encoding.LINEAR_BYTES, rgb, null, false);
    }

    public static Texels of(Image image) {
        int[] words = new int[Math.multiplyExact(3, image.pixels())];
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            Vec3 color = image.color(pixel);
            if (!color.isFinite()) {
                throw new InputException(
                        "pixel (%d, %d) is not finite".formatted(pixel % image.width(), pixel / image.width()));
            }
            for (int channel = 0; channel < 3; channel++) {
                words[3 * pixel + channel] = Float.floatToRawIntBits(color.get(channel));
            }
        }
        return new Texels(image.width(), image.height(), Encoding.FLOATS, words, null, false);
    }

    /** The same, as the undecoded samples of an integer file with these alphas. */
    Texels asSamples(byte @Nullable [] allAlphas) {
        boolean opaque =
                allAlphas == null || IntStream.range(0, allAlphas.length).allMatch(i -> allAlphas[i] == -1);
        return new Texels(width, height, encoding, words, opaque ? null : allAlphas, true);
    }

    /** The samples of an integer file decoded from sRGB; any other texels as they are. */
    public Texels asColor() {
        if (!coded) {
            return this;
        }
        if (encoding == Encoding.LINEAR_BYTES) {
            return new Texels(width, height, Encoding.SRGB_BYTES, words, alphas, false);
        }
        int[] decoded = new int[words.length];
        int[] table = new int[1 << 16];
        Arrays.setAll(table, code -> Float.floatToRawIntBits((float) Srgb.decode(code / 65535.0)));
        Arrays.setAll(decoded, i -> table[Math.round(65535 * Float.intBitsToFloat(words[i]))]);
        return new Texels(width, height, encoding, decoded, alphas, false);
    }

    public boolean isOpaque() {
        return alphas == null;
    }

    /** Its alpha, in grey. */
    public Texels alpha() {
        byte[] all = alphas;
        int[] grey = new int[width * height];
        Arrays.setAll(grey, i -> 0x010101 * (all == null ? 255 : all[i] & 255));
        return ofBytes(width, height, grey, false);
    }

    /** The value of each of the 256 codes of an eight-bit encoding. Not to be changed. */
    public static float[] decodingTable(Encoding encoding) {
        return encoding == Encoding.SRGB_BYTES ? SRGB : LINEAR;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Encoding encoding() {
        return encoding;
    }

    /** The stored words, row by row. Not to be changed. */
    public int[] words() {
        return words;
    }

    /** The decoded colour of the texel at {@code y * width + x}. */
    public Vec3 color(int texel) {
        float r;
        float g;
        float b;
        if (encoding == Encoding.FLOATS) {
            r = Float.intBitsToFloat(words[3 * texel]);
            g = Float.intBitsToFloat(words[3 * texel + 1]);
            b = Float.intBitsToFloat(words[3 * texel + 2]);
        } else {
            float[] table = decodingTable(encoding);
            int word = words[texel];
            r = table[(word >> 16) & 255];
            g = table[(word >> 8) & 255];
            b = table[word & 255];
        }
        return new Vec3(r, g, b);
    }

    /** This, and each halving of it down to one texel. They are made on demand. */
    public List<Texels> mips() {
        List<Texels> known = mips;
        if (known == null) {
            int levels = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
            known = Stream.iterate(this, Mips::halve).limit(levels).toList();
            mips = known;
        }
        return known;
    }

    public Image toImage() {
        Image image = Image.black(width, height, 3);
        for (int texel = 0; texel < width * height; texel++) {
            color(texel).store(image.values(), 3 * texel);
        }
        return image;
    }

    public Vec3 mean() {
        return summary().mean();
    }

    public float min() {
        return summary().min();
    }

    private Summary summary() {
        Summary known = summary;
        if (known == null) {
            Vector3d sum = new Vector3d();
            float min = Float.POSITIVE_INFINITY;
            for (int texel = 0; texel < width * height; texel++) {
                Vec3 color = color(texel);
                sum.add(color.x(), color.y(), color.z());
                min = Math.min(min, color.min());
            }
            int count = width * height;
            known = new Summary(Vec3.of(sum.x / count, sum.y / count, sum.z / count), min);
            summary = known;
        }
        return known;
    }
}
