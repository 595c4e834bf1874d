package org.twinlux.gpu.scene;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.twinlux.core.MachineException;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/** The textures that vary, and their texels as they are stored. */
final class TextureTables {
    private static final int TEXTURE_WORDS = 24;

    /** Drivers may compute an offset into a buffer in 32 bits. */
    private static final long MAX_TEXEL_WORDS = 1 << 30;

    final Words textures = new Words();

    private final IdentityHashMap<Texture, Integer> indices = new IdentityHashMap<>();
    private final IdentityHashMap<Texels, Integer> firstWords = new IdentityHashMap<>();
    private final List<Texels> bitmaps = new ArrayList<>();
    private final boolean mips;
    private long texelWords;

    /** With {@code mips}, each bitmap's halvings follow it. */
    TextureTables(boolean mips) {
        this.mips = mips;
    }

    /** Writes a {@code Paint}. */
    void addPaint(Words words, Texture texture) {
        int index = index(texture);
        words.add(texture instanceof Texture.Constant constant ? constant.color() : Vec3.ZERO)
                .add(index);
    }

    void define(Defines defines) {
        defines.ordinals("ENCODING_", Texels.Encoding.class)
                .ordinals("INTERPOLATION_", Texture.Interpolation.class)
                .ordinals("WRAP_", Texture.Wrap.class)
                .ordinals("SOURCE_", Texture.Source.class)
                .ordinals("CHANNEL_", Texture.Channel.class)
                .set("HAS_PRODUCTS", indices.keySet().stream().anyMatch(Texture.Product.class::isInstance))
                .set("HAS_BITMAPS", !bitmaps.isEmpty())
                .set("HAS_FLOAT_TEXELS", bitmaps.stream().anyMatch(b -> b.encoding() == Texels.Encoding.FLOATS))
                .set("HAS_CHECKERBOARDS", indices.keySet().stream().anyMatch(Texture.Checkerboard.class::isInstance));
    }

    Buffer uploadTexels(Device device) {
        Buffer buffer = Buffer.zeroed(device, Integer.BYTES * texelWords);
        firstWords.forEach((texels, first) -> buffer.write((long) Integer.BYTES * first, texels.words()));
        return buffer;
    }

    private int index(Texture texture) {
        if (texture instanceof Texture.Constant) {
            return -1;
        }
        Integer known = indices.get(texture);
        if (known != null) {
            return known;
        }
        // Built apart, since a checkerboard's cells add their own entries first.
        Words entry = new Words();
        if (texture instanceof Texture.Bitmap(var texels, var interpolation, var wrapU, var wrapV, var toUv)) {
            addMapping(entry, toUv);
            entry.add(texels.width()).add(texels.height()).add(firstWord(texels));
            entry.add(texels.encoding().ordinal())
                    .add(interpolation.ordinal())
                    .add(wrapU.ordinal())
                    .add(wrapV.ordinal());
        } else if (texture instanceof Texture.Checkerboard(var even, var odd, var toUv)) {
            addMapping(entry, toUv);
            entry.add(new int[7]);
            addPaint(entry, even);
            addPaint(entry, odd);
        } else if (texture instanceof Texture.Product(var factors)) {
            Texture.Factor factor = factors.getFirst();
            entry.add(new int[6]).add(-1).add(new int[6]);
            addPaint(entry, factor.texture());
            addPaint(
                    entry,
                    factors.size() > 1 ? new Texture.Product(factors.subList(1, factors.size())) : Texture.of(1));
            entry.add(factor.source().ordinal()).add(factor.channel().ordinal()).add(factor.cutoff());
        }
        int index = textures.size() / TEXTURE_WORDS;
        textures.add(entry.align(TEXTURE_WORDS).toArray());
        indices.put(texture, index);
        return index;
    }

    private static void addMapping(Words entry, Transform toUv) {
        double[] m = toUv.rows();
        entry.add(Vec3.of(m[0], m[1], m[3])).add(Vec3.of(m[4], m[5], m[7]));
    }

    private int firstWord(Texels texels) {
        if (!firstWords.containsKey(texels)) {
            (mips ? texels.mips() : List.of(texels)).forEach(this::reserve);
        }
        return Objects.requireNonNull(firstWords.get(texels));
    }

    private void reserve(Texels texels) {
        firstWords.put(texels, (int) texelWords);
        texelWords += texels.words().length;
        if (texelWords > MAX_TEXEL_WORDS) {
            throw new MachineException("the scene's textures take more than the 4 GiB that the GPU backend can hold");
        }
        bitmaps.add(texels);
    }
}
