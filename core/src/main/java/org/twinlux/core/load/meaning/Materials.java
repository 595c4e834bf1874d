package org.twinlux.core.load.meaning;

import static org.twinlux.core.InputException.require;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Material.Relief;
import org.twinlux.core.scene.Material.Roughness;
import org.twinlux.core.scene.Texture;

/** Materials, with Mitsuba 3's parameters and defaults. */
final class Materials {
    static final Material GREY = new Material.Diffuse(Texture.of(0.5));
    static final Material BLACK = new Material.Diffuse(Texture.of(0));

    private static final int MOST_PARTS = 1024;

    private enum Type {
        DIFFUSE,
        TRANSLUCENT,
        CONDUCTOR,
        ROUGH_CONDUCTOR,
        DIELECTRIC,
        ROUGH_DIELECTRIC,
        THIN_DIELECTRIC,
        PLASTIC,
        ROUGH_PLASTIC,
        PRINCIPLED,
        METALLIC_ROUGHNESS,
        NULL,
        TWO_SIDED,
        MASK,
        BLEND,
        BUMP_MAP,
        NORMAL_MAP
    }

    private final Textures textures;
    private final Library<Material> library;

    Materials(Fields scene, Textures textures) {
        this.textures = textures;
        this.library = new Library<>(scene, "material", node -> bounded(Fields.read(node, "material", this::define)));
    }

    void checkAll() {
        library.checkAll();
    }

    Material get(Node node) {
        return library.get(node);
    }

    /** Blends that share their parts double in size with each level. */
    private static Material bounded(Material material) {
        require(material.flattened().count() <= MOST_PARTS, "a material may consist of %s others", MOST_PARTS);
        return material;
    }

    private Material define(Fields fields) {
        return switch (fields.type(Type.class)) {
            case DIFFUSE -> new Material.Diffuse(textures.get(fields, "reflectance", 0.5));
            case TRANSLUCENT -> new Material.Translucent(textures.get(fields, "transmittance", 0.5));
            case CONDUCTOR -> conductor(fields, null);
            case ROUGH_CONDUCTOR -> conductor(fields, roughness(fields));
            case DIELECTRIC -> dielectric(fields, null);
            case ROUGH_DIELECTRIC -> dielectric(fields, roughness(fields));
            case THIN_DIELECTRIC ->
                new Material.ThinDielectric(
                        Indices.relative(fields, "bk7"), reflectance(fields), transmittance(fields));
            case PLASTIC -> plastic(fields, null);
            case ROUGH_PLASTIC -> plastic(fields, roughness(fields));
            case PRINCIPLED -> principled(fields);
            case METALLIC_ROUGHNESS -> metallicRoughness(fields);
            case NULL -> Material.absent();
            case TWO_SIDED -> {
                Material front = get(fields.required("front"));
                yield new Material.TwoSided(
                        front, fields.optional("back").map(this::get).orElse(front));
            }
            case MASK ->
                new Material.Mask(
                        textures.asScalar(textures.get(fields, "opacity", 0.5)), get(fields.required("base")));
            case BLEND ->
                new Material.Blend(
                        textures.asScalar(textures.get(fields.required("weight"))),
                        get(fields.required("first")),
                        get(fields.required("second")));
            case BUMP_MAP -> perturbed(fields, bump(fields));
            case NORMAL_MAP -> perturbed(fields, new Relief.Normals(textures.get(fields.required("normalmap"))));
        };
    }

    private Material conductor(Fields fields, @Nullable Roughness roughness) {
        Texture eta = textures.get(fields, "eta", 0);
        Texture k = textures.get(fields, "k", 1);
        if (!fields.text("material", "none").equals("none")) {
            fields.exclusive("material", "eta");
            fields.exclusive("material", "k");
            Indices.Complex metal = Indices.conductor(fields.required("material"));
            eta = Texture.of(metal.eta());
            k = Texture.of(metal.k());
        }
        double outside = Indices.real(fields, "ext-eta", "vacuum");
        return new Material.Conductor(relative(eta, outside), relative(k, outside), reflectance(fields), roughness);
    }

    private static Texture relative(Texture index, double outside) {
        if (outside == 1) {
            return index;
        }
        require(outside > 0, "indices of refraction must be positive");
        require(index instanceof Texture.Constant, "a textured index cannot be combined with an exterior one");
        return Texture.of(index.mean().times((float) (1 / outside)));
    }

    private Material dielectric(Fields fields, @Nullable Roughness roughness) {
        return new Material.Dielectric(
                Indices.relative(fields, "bk7"), reflectance(fields), transmittance(fields), roughness);
    }

    private Material plastic(Fields fields, @Nullable Roughness roughness) {
        return new Material.Plastic(
                Indices.relative(fields, "polypropylene"),
                textures.get(fields, "diffuse-reflectance", 0.5),
                reflectance(fields),
                fields.bool("nonlinear", false),
                roughness);
    }

    /** An index of 1 has no facet that refracts, so Mitsuba moves it a little. */
    private Material principled(Fields fields) {
        fields.exclusive("eta", "specular");
        Texture transmission = share(fields, "spec-trans", 0);
        boolean glass = !Material.isZero(transmission);
        double specular = fields.number("specular", 0.5);
        require(specular >= 0 && specular < 12.5, "'specular' must lie between 0 and 12.5");
        double eta = fields.number("eta", 2 / (1 - Math.sqrt(0.08 * (glass && specular == 0 ? 1e-3 : specular))) - 1);
        return new Material.Principled(
                textures.get(fields, "base-color", 0.5),
                share(fields, "metallic", 0),
                share(fields, "roughness", 0.5),
                transmission,
                share(fields, "spec-tint", 0),
                share(fields, "anisotropic", 0),
                textures.asScalar(textures.get(fields, "sheen", 0)),
                share(fields, "sheen-tint", 0),
                share(fields, "flatness", 0),
                textures.asScalar(textures.get(fields, "clearcoat", 0)),
                share(fields, "clearcoat-gloss", 0),
                glass && eta == 1 ? 1.001f : (float) eta);
    }

    private Material metallicRoughness(Fields fields) {
        return new Material.MetallicRoughness(
                textures.get(fields, "base-color", 1),
                share(fields, "metallic", 1),
                share(fields, "roughness", 1),
                share(fields, "transmission", 0),
                share(fields, "specular", 1),
                textures.get(fields, "specular-color", 1),
                (float) fields.number("ior", 1.5),
                fields.bool("thin", true));
    }

    private Texture share(Fields fields, String key, double absent) {
        Texture share = textures.asScalar(textures.get(fields, key, absent));
        if (share instanceof Texture.Constant constant && constant.color().max() > 1) {
            throw fields.required(key).expected("a share between 0 and 1");
        }
        return share;
    }

    private Roughness roughness(Fields fields) {
        Material.Distribution distribution = fields.choice("distribution", Material.Distribution.BECKMANN);
        fields.exclusive("alpha", "alpha-u");
        fields.exclusive("alpha", "alpha-v");
        boolean alongU = fields.has("alpha-u");
        if (fields.has("alpha-v") || alongU) {
            return new Roughness(
                    distribution,
                    textures.asScalar(textures.get(fields.required("alpha-u"))),
                    textures.asScalar(textures.get(fields.required("alpha-v"))));
        }
        Texture alpha = textures.asScalar(textures.get(fields, "alpha", 0.1));
        return new Roughness(distribution, alpha, alpha);
    }

    private Relief bump(Fields fields) {
        Node height = fields.required("height");
        if (textures.get(height) instanceof Texture.Bitmap bitmap) {
            return new Relief.Bump(bitmap, (float) fields.number("scale", 1));
        }
        throw height.place().error("a bump map's height must be a bitmap");
    }

    private Material perturbed(Fields fields, Relief relief) {
        return new Material.Perturbed(
                relief,
                fields.bool("flip-invalid-normals", true),
                fields.bool("use-shadowing-function", true),
                get(fields.required("base")));
    }

    private Texture reflectance(Fields fields) {
        return textures.get(fields, "specular-reflectance", 1);
    }

    private Texture transmittance(Fields fields) {
        return textures.get(fields, "specular-transmittance", 1);
    }
}
