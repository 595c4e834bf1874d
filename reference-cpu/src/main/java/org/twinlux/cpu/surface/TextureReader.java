package org.twinlux.cpu.surface;

import static org.twinlux.core.math.Floats.floor;

import java.util.List;
import org.joml.Matrix4dc;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** Reads textures at a point of UV space. Each result holds until the next call. */
public final class TextureReader {
    public float u;
    public float v;

    /** The width, in units of UV, over which bitmaps are averaged through their mips. At 0 they are unfiltered. */
    public float footprint;

    /** The mip level of the last bitmap that was filtered. */
    public float level;

    /** What only a product reads: the second UV in x and y, with the vertices' alpha in z, and their colour. */
    final Var3 secondUv = new Var3();

    final Var3 vertexColor = new Var3();

    private final Var3 result = new Var3();
    private final Var3 product = new Var3();

    private final Patch patch = new Patch();

    public Var3 color(Texture texture) {
        if (texture instanceof Texture.Constant constant) {
            result.set(constant.color());
        } else {
            readVarying(texture);
        }
        return result;
    }

    public float scalar(Texture texture) {
        return color(texture).get().luminance();
    }

    /** The derivatives of the luminance by u and v, in x and y. A nearest-texel bitmap is flat. */
    public Var3 gradient(Texture.Bitmap bitmap) {
        if (bitmap.interpolation() == Texture.Interpolation.NEAREST) {
            result.fill(0);
            return result;
        }
        Texels texels = bitmap.texels();
        locate(bitmap, texels, patch);
        Vec3 topLeft = texels.color(patch.top + patch.left);
        Vec3 bottomLeft = texels.color(patch.bottom + patch.left);
        Vec3 alongTop = texels.color(patch.top + patch.right).minus(topLeft);
        Vec3 alongLeft = bottomLeft.minus(topLeft);
        Vec3 twist = texels.color(patch.bottom + patch.right).minus(bottomLeft).minus(alongTop);
        float x = alongTop.plus(patch.down, twist).luminance() * bitmap.texels().width();
        float y = alongLeft.plus(patch.across, twist).luminance()
                * bitmap.texels().height();
        Matrix4dc m = bitmap.toUv().matrix();
        result.set((float) m.m00() * x + (float) m.m01() * y, (float) m.m10() * x + (float) m.m11() * y, 0);
        return result;
    }

    private void readVarying(Texture texture) {
        Texture cell = texture;
        while (cell instanceof Texture.Checkerboard board) {
            float s = mappedU(board.toUv());
            float t = mappedV(board.toUv());
            cell = (s - floor(s) > 0.5f) == (t - floor(t) > 0.5f) ? board.even() : board.odd();
        }
        if (cell instanceof Texture.Bitmap bitmap) {
            if (footprint > 0) {
                readMips(bitmap);
            } else {
                readBitmap(bitmap, bitmap.texels());
            }
        } else if (cell instanceof Texture.Product(var factors)) {
            readProduct(factors);
        } else {
            color(cell);
        }
    }

    private void readProduct(List<Texture.Factor> factors) {
        product.fill(1);
        for (int i = 0; i < factors.size(); i++) {
            Texture.Factor factor = factors.get(i);
            readFactor(factor);
            if (factor.channel() != Texture.Channel.RGB) {
                result.fill(result.get().get(factor.channel().ordinal()));
            }
            product.scale(result.get());
            if (factor.cutoff() > 0) {
                product.fill(product.x < factor.cutoff() ? 0 : 1);
            }
        }
        result.set(product.get());
    }

    private void readFactor(Texture.Factor factor) {
        switch (factor.source()) {
            case UVS -> color(factor.texture());
            case SECOND_UVS -> {
                float firstU = u;
                float firstV = v;
                u = secondUv.x;
                v = secondUv.y;
                color(factor.texture());
                u = firstU;
                v = firstV;
            }
            case VERTEX_COLORS -> result.set(vertexColor.get());
            case VERTEX_ALPHAS -> result.fill(secondUv.z);
        }
    }

    /** Blends the two levels whose texels are nearest in width to the footprint. */
    private void readMips(Texture.Bitmap bitmap) {
        List<Texels> mips = bitmap.texels().mips();
        Matrix4dc m = bitmap.toUv().matrix();
        double density = Math.abs(m.m00() * m.m11() - m.m01() * m.m10())
                * bitmap.texels().width()
                * bitmap.texels().height();
        level = (float) Math.min(Math.log(Math.max(footprint * Math.sqrt(density), 1)) / Math.log(2), mips.size() - 1);
        int fine = (int) level;
        readBitmap(bitmap, mips.get(Math.min(fine + 1, mips.size() - 1)));
        Vec3 coarse = result.get();
        readBitmap(bitmap, mips.get(fine));
        result.set(result.get().mix(coarse, level - fine));
    }

    private void readBitmap(Texture.Bitmap bitmap, Texels texels) {
        if (bitmap.interpolation() == Texture.Interpolation.NEAREST) {
            int x = wrap(floor(mappedU(bitmap.toUv()) * texels.width()), texels.width(), bitmap.wrapU());
            int y = wrap(floor(mappedV(bitmap.toUv()) * texels.height()), texels.height(), bitmap.wrapV());
            result.set(texels.color(y * texels.width() + x));
        } else {
            locate(bitmap, texels, patch);
            result.set(patch.color(texels));
        }
    }

    /** The first half of reading a bilinear bitmap, unfiltered. */
    public void locate(Texture.Bitmap bitmap, Texels texels, Patch into) {
        int width = texels.width();
        float x = mappedU(bitmap.toUv()) * width - 0.5f;
        float y = mappedV(bitmap.toUv()) * texels.height() - 0.5f;
        into.across = x - floor(x);
        into.down = y - floor(y);
        into.left = wrap(floor(x), width, bitmap.wrapU());
        into.right = wrap(floor(x) + 1, width, bitmap.wrapU());
        into.top = width * wrap(floor(y), texels.height(), bitmap.wrapV());
        into.bottom = width * wrap(floor(y) + 1, texels.height(), bitmap.wrapV());
    }

    private float mappedU(Transform toUv) {
        Matrix4dc m = toUv.matrix();
        return Floats.fma((float) m.m00(), u, Floats.fma((float) m.m10(), v, (float) m.m30()));
    }

    private float mappedV(Transform toUv) {
        Matrix4dc m = toUv.matrix();
        return Floats.fma((float) m.m01(), u, Floats.fma((float) m.m11(), v, (float) m.m31()));
    }

    private static int wrap(float texel, int size, Texture.Wrap mode) {
        float wrapped = texel;
        if (mode == Texture.Wrap.REPEAT) {
            wrapped = modulo(texel, size);
        } else if (mode == Texture.Wrap.MIRROR) {
            wrapped = size - 0.5f - Math.abs(modulo(texel, 2 * size) - (size - 0.5f));
        }
        return Math.max(0, Math.min((int) wrapped, size - 1));
    }

    private static float modulo(float texel, int period) {
        return texel - period * Floats.floor((texel + 0.5f) / period);
    }
}
