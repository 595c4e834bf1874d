package org.twinlux.core.export;

import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.model.GltfConstants;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.Srgb;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** A colour and an opacity as one glTF texture, which is placed and filtered as {@code lead} is. */
record Pattern(
        Texture.Bitmap lead,
        @Nullable Texels colors,
        @Nullable Texels alphas) {
    /** Empty if neither varies. An opacity that is placed otherwise than the colour is left out. */
    static Optional<Pattern> of(Texture color, Texture opacity) {
        Optional<Texture.Bitmap> colors = bitmap(color);
        Optional<Texture.Bitmap> alphas = bitmap(opacity)
                .filter(alpha -> colors.isEmpty() || colors.get().toUv().equals(alpha.toUv()));
        return colors.or(() -> alphas)
                .map(lead -> new Pattern(
                        lead,
                        colors.map(Texture.Bitmap::texels).orElse(null),
                        alphas.map(Texture.Bitmap::texels).orElse(null)));
    }

    private static Optional<Texture.Bitmap> bitmap(Texture texture) {
        if (texture instanceof Texture.Checkerboard(var even, var odd, var toUv)) {
            float[] cells = new float[12];
            for (int cell = 0; cell < 4; cell++) {
                (cell % 3 == 0 ? even : odd).mean().store(cells, 3 * cell);
            }
            Texels texels = Texels.of(new org.twinlux.core.image.Image(2, 2, 3, cells));
            return Optional.of(new Texture.Bitmap(texels, Texture.Interpolation.NEAREST, Texture.Wrap.REPEAT, toUv));
        }
        if (texture instanceof Texture.Product product) {
            return product.factors().stream()
                    .filter(factor -> factor.source() == Texture.Source.UVS && factor.channel() == Texture.Channel.RGB)
                    .flatMap(factor -> bitmap(factor.texture()).stream())
                    .findFirst();
        }
        return texture instanceof Texture.Bitmap bitmap ? Optional.of(bitmap) : Optional.empty();
    }

    /** What the texels must be multiplied by to have a mean. */
    static Vec3 factor(Vec3 mean, Optional<Texels> texels) {
        return mean.over(texels.map(Texels::mean).orElse(Vec3.ONE).plus(Vec3.all(Float.MIN_NORMAL)));
    }

    boolean hasAlpha() {
        return alphas != null;
    }

    Transform toUv() {
        return lead.toUv();
    }

    /** Returns the texture's number. */
    int addTo(Glb glb) {
        Image image = new Image();
        image.setBufferView(glb.addBytes(png()));
        image.setMimeType("image/png");
        glb.document.addImages(image);
        Sampler sampler = new Sampler();
        sampler.setMagFilter(
                lead.interpolation() == Texture.Interpolation.NEAREST
                        ? GltfConstants.GL_NEAREST
                        : GltfConstants.GL_LINEAR);
        sampler.setWrapS(wrap(lead.wrapU()));
        sampler.setWrapT(wrap(lead.wrapV()));
        glb.document.addSamplers(sampler);
        int number = glb.document.getImages().size() - 1;
        var texture = new de.javagl.jgltf.impl.v2.Texture();
        texture.setSource(number);
        texture.setSampler(number);
        glb.document.addTextures(texture);
        return number;
    }

    private static int wrap(Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> GltfConstants.GL_REPEAT;
            case MIRROR -> GltfConstants.GL_MIRRORED_REPEAT;
            case CLAMP -> GltfConstants.GL_CLAMP_TO_EDGE;
        };
    }

    private byte[] png() {
        int width = Math.max(lead.texels().width(), alphas == null ? 1 : alphas.width());
        int height = Math.max(lead.texels().height(), alphas == null ? 1 : alphas.height());
        BufferedImage image =
                new BufferedImage(width, height, hasAlpha() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Vec3 color = nearest(colors, (x + 0.5) / width, (y + 0.5) / height);
                int word = code(
                        nearest(alphas, (x + 0.5) / width, (y + 0.5) / height).luminance());
                for (int channel = 0; channel < 3; channel++) {
                    word = (word << 8) | code(Srgb.encode(color.get(channel)));
                }
                image.setRGB(x, y, word);
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static Vec3 nearest(@Nullable Texels texels, double u, double v) {
        return texels == null
                ? Vec3.ONE
                : texels.color(((int) (v * texels.height())) * texels.width() + (int) (u * texels.width()));
    }

    private static int code(double value) {
        return Math.clamp(Math.round(255 * value), 0, 255);
    }
}
