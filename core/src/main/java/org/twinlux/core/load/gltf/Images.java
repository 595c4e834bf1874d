package org.twinlux.core.load.gltf;

import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.twinlux.core.InputException;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Texels;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** The textures of a glTF file. Its images are decoded in parallel, each once. */
final class Images {
    private final Document document;
    private final Map<Integer, CompletableFuture<Texels>> decoded = new HashMap<>();
    private final Map<List<?>, Texels> derived = new HashMap<>();

    /** How the samples of an image are meant. */
    enum Meaning {
        COLOR,
        DATA,
        ALPHA
    }

    Images(Document document) {
        this.document = document;
        for (Node texture : document.list("textures")) {
            Document.fields(texture).optional("source").ifPresent(this::prefetch);
        }
    }

    /** The UV set that a material's use of a texture reads. */
    static int uvSet(Fields use) {
        return Document.size(
                Document.extension(use, "KHR_texture_transform"), "texCoord", Document.size(use, "texCoord", 0));
    }

    /** An image without alpha is opaque. */
    Texture texture(Fields use, Meaning meaning) {
        Fields texture = document.item("textures", use.required("index"));
        Node source = texture.required("source");
        Texels raw =
                document.item("images", source).place().await(Objects.requireNonNull(decoded.get(source.integer())));
        if (meaning == Meaning.ALPHA && raw.isOpaque()) {
            return Texture.of(1);
        }
        Texels texels = derived.computeIfAbsent(List.of(source.integer(), meaning), _ -> switch (meaning) {
            case COLOR -> raw.asColor();
            case DATA -> raw;
            case ALPHA -> raw.alpha();
        });
        Fields sampler = document.itemOrEmpty("samplers", texture, "sampler");
        boolean nearest = sampler.integer("magFilter", GltfConstants.GL_LINEAR) == GltfConstants.GL_NEAREST;
        return new Texture.Bitmap(
                texels,
                nearest ? Texture.Interpolation.NEAREST : Texture.Interpolation.BILINEAR,
                wrap(sampler, "wrapS"),
                wrap(sampler, "wrapT"),
                toUv(Document.extension(use, "KHR_texture_transform")));
    }

    private void prefetch(Node number) {
        Fields image = document.item("images", number);
        decoded.computeIfAbsent(number.integer(), _ -> CompletableFuture.supplyAsync(() -> decode(image)));
    }

    private Texels decode(Fields image) {
        if (image.has("bufferView")) {
            ByteBuffer view = document.view(image.required("bufferView"));
            byte[] bytes = new byte[view.limit()];
            view.get(bytes);
            return ImageFiles.texels(bytes, true);
        }
        Node uri = image.required("uri");
        byte[] bytes = document.read(uri);
        try {
            return ImageFiles.texels(bytes, true);
        } catch (InputException e) {
            throw uri.text().startsWith("data:") ? e : e.at(uri.text());
        }
    }

    private static Texture.Wrap wrap(Fields sampler, String key) {
        return switch (sampler.integer(key, GltfConstants.GL_REPEAT)) {
            case GltfConstants.GL_REPEAT -> Texture.Wrap.REPEAT;
            case GltfConstants.GL_MIRRORED_REPEAT -> Texture.Wrap.MIRROR;
            case GltfConstants.GL_CLAMP_TO_EDGE -> Texture.Wrap.CLAMP;
            default -> throw sampler.required(key).expected("10497, 33648 or 33071");
        };
    }

    /** The rotation is counter-clockwise as the image is seen, with v running down. */
    private static Transform toUv(Fields transform) {
        double[] scale = Document.numbers(transform, "scale", 1, 1);
        double[] offset = Document.numbers(transform, "offset", 0, 0);
        return Transform.scale(scale[0], scale[1], 1)
                .then(Transform.rotate(0, 0, -1, Math.toDegrees(transform.number("rotation", 0))))
                .then(Transform.translate(offset[0], offset[1], 0));
    }
}
