package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a surface scatters light. Opaque materials are black from behind unless {@link TwoSided}. An {@code eta} is the
 * index of refraction behind the surface over the one in front. A null {@code roughness} is perfectly smooth.
 */
public sealed interface Material {
    /** A surface that every ray crosses. */
    static Material absent() {
        return new Mask(Texture.of(0), new Diffuse(Texture.of(0)));
    }

    /** The materials that this one wraps or mixes. */
    default List<Material> children() {
        return List.of();
    }

    /** Whether this material, or one inside it, is of the given kind. */
    default boolean contains(Class<? extends Material> kind) {
        return flattened().anyMatch(kind::isInstance);
    }

    /** This material and all those inside it. */
    default Stream<Material> flattened() {
        List<Material> all = new ArrayList<>();
        addTo(all);
        return all.stream();
    }

    private void addTo(List<Material> all) {
        all.add(this);
        children().forEach(child -> child.addTo(all));
    }

    default @Nullable Roughness roughness() {
        return null;
    }

    /** The textures of this material alone: its own in declared order, then those of its roughness. */
    default List<Texture> textures() {
        List<Texture> own = switch (this) {
            case Diffuse m -> List.of(m.reflectance());
            case Translucent m -> List.of(m.transmittance());
            case Conductor m -> List.of(m.eta(), m.k(), m.specularReflectance());
            case Dielectric m -> List.of(m.specularReflectance(), m.specularTransmittance());
            case ThinDielectric m -> List.of(m.specularReflectance(), m.specularTransmittance());
            case Plastic m -> List.of(m.diffuseReflectance(), m.specularReflectance());
            case MetallicRoughness m ->
                List.of(
                        m.baseColor(),
                        m.metallic(),
                        m.perceivedRoughness(),
                        m.transmission(),
                        m.specular(),
                        m.specularColor());
            case Principled m ->
                List.of(
                        m.baseColor(),
                        m.metallic(),
                        m.perceivedRoughness(),
                        m.transmission(),
                        m.specularTint(),
                        m.anisotropy(),
                        m.sheen(),
                        m.sheenTint(),
                        m.flatness(),
                        m.clearcoat(),
                        m.clearcoatGloss());
            case TwoSided _ -> List.of();
            case Mask m -> List.of(m.opacity());
            case Blend m -> List.of(m.weight());
            case Perturbed m -> List.of(m.relief().map());
        };
        Roughness roughness = roughness();
        return roughness == null
                ? own
                : Stream.concat(own.stream(), Stream.of(roughness.alphaU(), roughness.alphaV()))
                        .toList();
    }

    record Diffuse(Texture reflectance) implements Material {}

    /** A thin sheet that scatters light diffusely to its other side, whichever side it arrives on. */
    record Translucent(Texture transmittance) implements Material {}

    /** The complex index is {@code eta + i k}; 0 + 1i is a perfect mirror. */
    record Conductor(
            Texture eta,
            Texture k,
            Texture specularReflectance,
            @Nullable Roughness roughness) implements Material {}

    record Dielectric(
            float eta,
            Texture specularReflectance,
            Texture specularTransmittance,
            @Nullable Roughness roughness) implements Material {
        public Dielectric {
            requireIndex(eta);
            require(roughness == null || eta != 1, "a rough dielectric needs different indices on its two sides");
        }
    }

    /** A pane: two smooth parallel interfaces, with no offset between them. */
    record ThinDielectric(float eta, Texture specularReflectance, Texture specularTransmittance) implements Material {
        public ThinDielectric {
            requireIndex(eta);
        }
    }

    /** A diffuse base under a dielectric coat. {@code nonlinear} lets light that bounces inside shift the colour. */
    record Plastic(
            float eta,
            Texture diffuseReflectance,
            Texture specularReflectance,
            boolean nonlinear,
            @Nullable Roughness roughness)
            implements Material {
        public Plastic {
            requireIndex(eta);
            require(
                    roughness == null
                            || (roughness.alphaU() instanceof Texture.Constant
                                    && roughness.alphaU().equals(roughness.alphaV())),
                    "the roughness of plastic must be one number, neither textured nor anisotropic");
        }
    }

    /** One surface that is metal, glass and a glossy diffuse base by shares. Its alpha is the perceived roughness squared. */
    sealed interface Layered extends Material {
        Texture baseColor();

        Texture metallic();

        Texture perceivedRoughness();

        Texture transmission();

        float eta();

        default boolean transmits() {
            return !isZero(transmission());
        }
    }

    /**
     * The material of glTF 2.0, with its extensions for transmission, the index and the specular weight. It has two sides.
     *
     * @param thin whether light passes unbent, as through a sheet, and does not enter a solid
     */
    record MetallicRoughness(
            Texture baseColor,
            Texture metallic,
            Texture perceivedRoughness,
            Texture transmission,
            Texture specular,
            Texture specularColor,
            float eta,
            boolean thin)
            implements Layered {
        public MetallicRoughness {
            requireIndex(eta);
            require(thin || eta != 1, "a solid needs different indices on its two sides");
        }
    }

    /** Burley's material of 2015, as Mitsuba 3 has it. */
    record Principled(
            Texture baseColor,
            Texture metallic,
            Texture perceivedRoughness,
            Texture transmission,
            Texture specularTint,
            Texture anisotropy,
            Texture sheen,
            Texture sheenTint,
            Texture flatness,
            Texture clearcoat,
            Texture clearcoatGloss,
            float eta)
            implements Layered {
        public Principled {
            requireIndex(eta);
        }
    }

    record TwoSided(Material front, Material back) implements Material {
        public TwoSided {
            for (Material side : List.of(front, back)) {
                require(
                        !side.contains(Translucent.class)
                                && !side.contains(Dielectric.class)
                                && !side.contains(ThinDielectric.class)
                                && side.flattened().noneMatch(m -> m instanceof Layered layered && layered.transmits()),
                        "a two-sided material cannot hold one that transmits light");
            }
        }

        @Override
        public List<Material> children() {
            return List.of(front, back);
        }
    }

    /** Present with probability {@code opacity}. Crossing it costs no depth, and shadow rays cross it too. */
    record Mask(Texture opacity, Material base) implements Material {
        @Override
        public List<Material> children() {
            return List.of(base);
        }
    }

    /** A weight of 0 is all {@code first}, and 1 is all {@code second}. */
    record Blend(Texture weight, Material first, Material second) implements Material {
        @Override
        public List<Material> children() {
            return List.of(first, second);
        }
    }

    /**
     * A bump or normal map.
     *
     * @param flipInvalidNormals whether to turn a normal that faces away from the viewer back towards it
     * @param shadowing whether to soften the terminator with the term of Estevez et al. (2019)
     */
    record Perturbed(Relief relief, boolean flipInvalidNormals, boolean shadowing, Material base) implements Material {
        public Perturbed {
            require(!base.contains(Perturbed.class), "a bump or normal map inside another is not supported");
        }

        @Override
        public List<Material> children() {
            return List.of(base);
        }
    }

    sealed interface Relief {
        default Texture map() {
            return switch (this) {
                case Bump bump -> bump.height();
                case Normals map -> map.normals();
                case ChartNormals map -> map.normals();
            };
        }

        /** Displacement along the normal, in the scene's units once scaled. */
        record Bump(Texture.Bitmap height, float scale) implements Relief {}

        /** Tangent-space normals, stored as (n + 1) / 2. */
        record Normals(Texture normals) implements Relief {}

        /** The same, as glTF and OBJ have them: y points against dp/dv, even where UV is mirrored. x and y are scaled. */
        record ChartNormals(Texture normals, float scale) implements Relief {}
    }

    /** Microfacet slopes along dp/du and across it. Masking is separable Smith. */
    record Roughness(Distribution distribution, Texture alphaU, Texture alphaV) {
        public static Roughness of(Distribution distribution, double alpha) {
            return new Roughness(distribution, Texture.of(alpha), Texture.of(alpha));
        }

        public Roughness {
            require(alphaU.min() >= 0 && alphaV.min() >= 0, "roughness must not be negative");
        }
    }

    enum Distribution {
        BECKMANN,
        GGX
    }

    /** Whether a texture is black everywhere, so that what it weighs can be left out. */
    static boolean isZero(Texture texture) {
        return texture instanceof Texture.Constant constant && constant.color().max() == 0;
    }

    private static void requireIndex(float eta) {
        require(eta > 0 && Float.isFinite(eta), "indices of refraction must be positive");
    }
}
