package org.twinlux.core.export;

import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.atlas.Sheets;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;

/** Turns the diffuse materials of a bake into glTF's. Each keeps its mean colour, and the pattern of one texture. */
final class Paints {
    /** glTF has no transform of UVs without an extension, so meshes apply it. */
    record Paint(int material, Transform toUv) {
        Vec3 uv(Vector2d own) {
            Vector3d uv = toUv.matrix().transformPosition(new Vector3d(own, 0));
            return Vec3.of(uv.x, uv.y, 0);
        }
    }

    private record Key(Material material, @Nullable Texture radiance, boolean back, boolean doubleSided) {}

    private final Glb glb;
    private final Map<Key, Paint> known = new HashMap<>();
    private final Map<Pattern, Integer> textures = new HashMap<>();

    Paints(Glb glb) {
        this.glb = glb;
    }

    Paint of(Material material, @Nullable Texture radiance, Sheets.Side side) {
        return known.computeIfAbsent(new Key(material, radiance, side.back(), side.onlyCopy()), this::add);
    }

    private Paint add(Key key) {
        Texture opacity = key.material() instanceof Material.Mask mask ? mask.opacity() : Texture.of(1);
        Material body = side(key.material(), key.back());
        Optional<Texture> varying =
                colors(body).filter(t -> !(t instanceof Texture.Constant)).findFirst();
        Optional<Pattern> pattern = Pattern.of(varying.orElse(Texture.of(1)), opacity);
        Vec3 color = Pattern.factor(mean(body), pattern.map(Pattern::colors));
        float alpha =
                Pattern.factor(opacity.mean(), pattern.map(Pattern::alphas)).luminance();

        MaterialPbrMetallicRoughness pbr = new MaterialPbrMetallicRoughness();
        pbr.setMetallicFactor(0f);
        pbr.setBaseColorFactor(new float[] {unit(color.x()), unit(color.y()), unit(color.z()), unit(alpha)});
        pattern.ifPresent(used -> {
            TextureInfo info = new TextureInfo();
            info.setIndex(textures.computeIfAbsent(used, _ -> used.addTo(glb)));
            pbr.setBaseColorTexture(info);
        });
        var material = new de.javagl.jgltf.impl.v2.Material();
        material.setPbrMetallicRoughness(pbr);
        material.setDoubleSided(key.doubleSided());
        material.setAlphaMode(key.material() instanceof Material.Mask ? "BLEND" : "OPAQUE");
        glb.extend(material, "KHR_materials_specular", Map.of("specularFactor", 0));
        Vec3 radiance = key.radiance() == null ? Vec3.ZERO : key.radiance().mean();
        if (radiance.max() > 0) {
            material.setEmissiveFactor(Optics.hue(radiance));
            glb.extend(material, "KHR_materials_emissive_strength", Map.of("emissiveStrength", radiance.max()));
        }
        glb.document.addMaterials(material);
        return new Paint(
                glb.document.getMaterials().size() - 1,
                pattern.map(Pattern::toUv).orElse(Transform.IDENTITY));
    }

    /** Without masks, and with one side of whatever has two. */
    private static Material side(Material material, boolean back) {
        return switch (material) {
            case Material.Mask mask -> side(mask.base(), back);
            case Material.TwoSided sides -> side(back ? sides.back() : sides.front(), back);
            case Material.Blend blend ->
                new Material.Blend(blend.weight(), side(blend.first(), back), side(blend.second(), back));
            default -> material;
        };
    }

    private static Stream<Texture> colors(Material body) {
        return body.flattened()
                .filter(m -> m.children().isEmpty())
                .map(m -> m.textures().getFirst());
    }

    private static Vec3 mean(Material body) {
        return body instanceof Material.Blend blend
                ? mean(blend.first())
                        .mix(mean(blend.second()), unit(blend.weight().mean().luminance()))
                : body.textures().getFirst().mean();
    }

    private static float unit(float value) {
        return Math.clamp(value, 0f, 1f);
    }
}
