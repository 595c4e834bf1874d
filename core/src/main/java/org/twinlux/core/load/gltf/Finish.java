package org.twinlux.core.load.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.load.gltf.Images.Meaning;
import org.twinlux.core.load.tree.Feature;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Texture.Channel;
import org.twinlux.core.scene.Texture.Factor;
import org.twinlux.core.scene.Texture.Source;

/** A glTF material, as it is on meshes with or without vertex colours. */
final class Finish {
    /** Stands for the index 0, by which a file asks for a reflectance that does not depend on the angle. */
    private static final float HUGE_INDEX = 1e5f;

    final Material material;
    final @Nullable Texture radiance;
    final boolean doubleSided;

    /** The file's numbers for the one or two UV sets that it reads. */
    final List<Integer> uvSets = new ArrayList<>();

    private final Images images;
    private final Fields fields;
    private final Fields pbr;
    private final boolean colored;

    private enum AlphaMode {
        OPAQUE,
        MASK,
        BLEND
    }

    Finish(Fields fields, boolean colored, Images images, Reading reading) {
        this.fields = fields;
        this.colored = colored;
        this.images = images;
        pbr = Document.child(fields, "pbrMetallicRoughness");
        // Tangents follow the first set, so the normal map chooses first.
        Optional<Material.Relief> relief = fields.optional("normalTexture")
                .map(Document::fields)
                .map(use -> new Material.Relief.ChartNormals(
                        factor(use, Meaning.DATA, Channel.RGB).texture(), (float) use.number("scale", 1)));
        boolean unlit = Document.child(fields, "extensions").has("KHR_materials_unlit");
        if (unlit) {
            reading.note("an unlit material reflects nothing and glows with its colour, so it lights other surfaces");
        }
        Material surface = unlit ? new Material.Diffuse(Texture.of(0)) : surface(reading);
        Material bumpy = relief.<Material>map(map -> new Material.Perturbed(map, true, true, surface))
                .orElse(surface);
        List<Factor> coverage = coverage();
        Texture opacity = product(coverage);
        material = opacity.equals(Texture.of(1)) ? bumpy : new Material.Mask(opacity, bumpy);
        Texture emitted = product(Stream.concat(coverage.stream(), (unlit ? base() : emission()).stream())
                .toList());
        radiance = Material.isZero(emitted) || emitted.mean().max() == 0 ? null : emitted;
        doubleSided = fields.bool("doubleSided", false);
    }

    private Material surface(Reading reading) {
        Fields transmission = Document.extension(fields, "KHR_materials_transmission");
        Fields specular = Document.extension(fields, "KHR_materials_specular");
        Fields volume = Document.extension(fields, "KHR_materials_volume");
        Fields index = Document.extension(fields, "KHR_materials_ior");
        double eta = index.number("ior", 1.5);
        if (eta < 1 && eta != 0) {
            throw index.required("ior").expected("0, or an index of at least 1");
        }
        Texture base = product(base());
        Texture passing = share(transmission, "transmission", 0, "transmissionTexture", Meaning.DATA, Channel.RED);
        boolean solid = !Material.isZero(passing) && volume.number("thicknessFactor", 0) > 0;
        if (solid
                && volume.has("attenuationDistance")
                && color(volume, "attenuationColor", 1, 1, 1).min() < 1) {
            reading.drop(Feature.VOLUMES, volume.place(), "absorption in a volume is not supported");
        }
        return new Material.MetallicRoughness(
                base,
                share(pbr, "metallic", 1, "metallicRoughnessTexture", Meaning.DATA, Channel.BLUE),
                share(pbr, "roughness", 1, "metallicRoughnessTexture", Meaning.DATA, Channel.GREEN),
                passing,
                share(specular, "specular", 1, "specularTexture", Meaning.ALPHA, Channel.RGB),
                product(factors(
                        color(specular, "specularColorFactor", 1, 1, 1),
                        specular,
                        "specularColorTexture",
                        Meaning.COLOR,
                        Channel.RGB)),
                eta == 0 ? HUGE_INDEX : (float) eta,
                !solid || (float) eta == 1 || eta == 0);
    }

    private List<Factor> base() {
        List<Factor> base =
                factors(color(pbr, "baseColorFactor", 1, 1, 1, 1), pbr, "baseColorTexture", Meaning.COLOR, Channel.RGB);
        if (colored) {
            base.add(Factor.ofVertices(Source.VERTEX_COLORS));
        }
        return base;
    }

    private List<Factor> coverage() {
        AlphaMode mode = fields.choice("alphaMode", AlphaMode.OPAQUE);
        float cutoff = mode == AlphaMode.MASK ? (float) fields.number("alphaCutoff", 0.5) : 0;
        if (mode == AlphaMode.OPAQUE || (mode == AlphaMode.MASK && cutoff <= 0)) {
            return List.of(Factor.ONE);
        }
        Vec3 alpha = Vec3.all((float) Document.numbers(pbr, "baseColorFactor", 1, 1, 1, 1)[3]);
        List<Factor> factors = factors(alpha, pbr, "baseColorTexture", Meaning.ALPHA, Channel.RGB);
        if (colored) {
            factors.add(Factor.ofVertices(Source.VERTEX_ALPHAS));
        }
        Factor last = factors.removeLast();
        factors.add(new Factor(last.texture(), last.source(), last.channel(), cutoff));
        return factors;
    }

    private List<Factor> emission() {
        double strength = color(Document.extension(fields, "KHR_materials_emissive_strength"), "emissiveStrength", 1)
                .x();
        return factors(
                color(fields, "emissiveFactor", 0, 0, 0).times((float) strength),
                fields,
                "emissiveTexture",
                Meaning.COLOR,
                Channel.RGB);
    }

    private Texture share(Fields holder, String name, double absent, String texture, Meaning meaning, Channel channel) {
        return product(factors(color(holder, name + "Factor", absent), holder, texture, meaning, channel));
    }

    /** A constant, times the texture under a key if there is one. */
    private List<Factor> factors(Vec3 constant, Fields holder, String key, Meaning meaning, Channel channel) {
        List<Factor> factors = new ArrayList<>(List.of(Factor.of(Texture.of(constant))));
        if (constant.max() > 0) {
            holder.optional(key).ifPresent(use -> factors.add(factor(Document.fields(use), meaning, channel)));
        }
        return factors;
    }

    private Factor factor(Fields use, Meaning meaning, Channel channel) {
        Texture texture = images.texture(use, meaning);
        if (texture instanceof Texture.Constant) {
            return Factor.of(texture);
        }
        int set = Images.uvSet(use);
        if (!uvSets.contains(set)) {
            uvSets.add(set);
        }
        if (uvSets.size() > 2) {
            throw use.place().error("a material can read two UV sets, but this one reads " + uvSets);
        }
        return new Factor(texture, uvSets.indexOf(set) == 0 ? Source.UVS : Source.SECOND_UVS, channel, 0);
    }

    private static Texture product(List<Factor> factors) {
        return factors.stream().anyMatch(factor -> Material.isZero(factor.texture()))
                ? Texture.of(0)
                : Texture.Product.of(factors);
    }

    /** From one number, or the first three of several. None may be negative. */
    static Vec3 color(Fields holder, String key, double... absent) {
        double[] c = Document.numbers(holder, key, absent);
        if (Arrays.stream(c).anyMatch(number -> number < 0)) {
            throw holder.required(key).place().error("this must not be negative");
        }
        return c.length == 1 ? Vec3.all((float) c[0]) : Vec3.of(c[0], c[1], c[2]);
    }
}
