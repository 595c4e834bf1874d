package org.twinlux.gpu.scene;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Part;
import org.twinlux.core.optics.Coat;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Texture;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Words;

/** The parts and their trees of materials. */
final class MaterialTables {
    private static final int MATERIAL_WORDS = 28;
    private static final int PAINTS = 5;
    private static final Texture UNUSED = Texture.of(0);

    final Words parts = new Words();
    final Words materials = new Words();

    private final CompiledScene scene;
    private final TextureTables textures;
    private final Words numbers;
    private final IdentityHashMap<Material, Integer> indices = new IdentityHashMap<>();
    private final IdentityHashMap<Coat, Integer> coats = new IdentityHashMap<>();
    private int kinds;
    private int allFlags;
    private int varyingPaints;

    private enum Kind {
        DIFFUSE,
        CONDUCTOR,
        DIELECTRIC,
        THIN_DIELECTRIC,
        PLASTIC,
        LAYERED,
        TWO_SIDED,
        TRANSLUCENT,
        MASK,
        BLEND,
        BUMP,
        NORMALS,
        CHART_NORMALS
    }

    static final class Flags {
        static final int FLAG_GGX = 1;
        static final int FLAG_BECKMANN = 2;
        static final int FLAG_NONLINEAR = 4;
        static final int FLAG_FLIP_INVALID_NORMALS = 8;
        static final int FLAG_SHADOWING = 16;
        static final int FLAG_BURLEY = 32;
        static final int FLAG_THIN = 64;
        static final int FLAG_TRANSMITS = 128;

        static final int PART_MASKED = 1;
        static final int PART_TEXTURED = 2;
        static final int PART_ORIENTED = 4;
        static final int PART_SPECULAR = 8;
        static final int PART_EXTRAS = 16;

        private Flags() {}
    }

    private record Header(Kind kind, int flags, float value) {
        Header(Kind kind) {
            this(kind, 0, 0);
        }
    }

    MaterialTables(CompiledScene scene, TextureTables textures, Words numbers, Defines defines) {
        this.scene = scene;
        this.textures = textures;
        this.numbers = numbers;
        int partFlags = 0;
        for (Part part : scene.parts()) {
            int flags = (part.masked() ? Flags.PART_MASKED : 0)
                    | (part.specular() ? Flags.PART_SPECULAR : 0)
                    | (part.extras() > 0 ? Flags.PART_EXTRAS : 0)
                    | (part.textured() ? Flags.PART_TEXTURED : 0)
                    | (part.oriented() ? Flags.PART_ORIENTED : 0);
            parts.add(index(part.material())).add(part.light()).add(flags).add(part.extras());
            partFlags |= flags;
        }
        defines.ordinals("MATERIAL_", Kind.class)
                .constants("", Flags.class)
                .set("COAT_TABLE_SIZE", Coat.TABLE_SIZE)
                .set("MATERIAL_KINDS", kinds)
                .guards("MATERIAL_", Kind.class, kinds)
                .set("MATERIAL_FLAGS", allFlags)
                .set("VARYING_PAINTS", varyingPaints)
                .set("PART_FLAGS", partFlags);
    }

    private int index(Material material) {
        Integer known = indices.get(material);
        if (known != null) {
            return known;
        }
        int[] links = material instanceof Material.Plastic plastic
                ? new int[] {coats.computeIfAbsent(scene.coat(plastic), this::addCoat)}
                : material.children().stream().mapToInt(this::index).toArray();
        Header header = header(material);
        int flags = header.flags() | facetFlags(material);
        kinds |= 1 << header.kind().ordinal();
        kinds |= header.kind() == Kind.TRANSLUCENT ? 1 << Kind.DIFFUSE.ordinal() : 0; // whose lobe it uses
        allFlags |= flags;

        int index = materials.size() / MATERIAL_WORDS;
        materials.add(header.kind().ordinal()).add(flags);
        materials.add(Arrays.copyOf(links, 2)).add(header.value()).add(new int[3]);
        if (material instanceof Material.Layered) {
            addRunningPaints(material.textures());
        } else {
            addPaints(material);
        }
        indices.put(material, index);
        return index;
    }

    /** The material's own textures fill the first slots, and its roughness the last two. */
    private void addPaints(Material material) {
        List<Texture> all = material.textures();
        int own = all.size() - (material.roughness() == null ? 0 : 2);
        for (int slot = 0; slot < PAINTS; slot++) {
            int source = slot < own ? slot : slot - PAINTS + all.size();
            Texture texture = (slot < own || source >= own) ? all.get(source) : UNUSED;
            addPaint(texture, slot);
        }
    }

    /** Fills as many entries as it takes, of which only the first has a header. */
    private void addRunningPaints(List<Texture> all) {
        for (int slot = 0; slot < all.size(); slot++) {
            if (slot > 0 && slot % PAINTS == 0) {
                materials.add(new int[MATERIAL_WORDS - 4 * PAINTS]);
            }
            addPaint(all.get(slot), slot);
        }
        materials.align(MATERIAL_WORDS);
    }

    private void addPaint(Texture texture, int slot) {
        textures.addPaint(materials, texture);
        varyingPaints |= texture instanceof Texture.Constant ? 0 : 1 << slot;
    }

    private int addCoat(Coat coat) {
        int first = numbers.size();
        numbers.add(coat.transmittance()).add(coat.internalReflectance());
        return first;
    }

    private static Header header(Material material) {
        return switch (material) {
            case Material.Diffuse _ -> new Header(Kind.DIFFUSE);
            case Material.Translucent _ -> new Header(Kind.TRANSLUCENT);
            case Material.Conductor _ -> new Header(Kind.CONDUCTOR);
            case Material.Dielectric m -> new Header(Kind.DIELECTRIC, 0, m.eta());
            case Material.ThinDielectric m -> new Header(Kind.THIN_DIELECTRIC, 0, m.eta());
            case Material.Plastic m -> new Header(Kind.PLASTIC, m.nonlinear() ? Flags.FLAG_NONLINEAR : 0, m.eta());
            case Material.Layered m -> {
                int flags = Flags.FLAG_GGX
                        | (m instanceof Material.Principled ? Flags.FLAG_BURLEY : 0)
                        | (m instanceof Material.MetallicRoughness gltf && gltf.thin() ? Flags.FLAG_THIN : 0)
                        | (m.transmits() ? Flags.FLAG_TRANSMITS : 0);
                yield new Header(Kind.LAYERED, flags, m.eta());
            }
            case Material.TwoSided _ -> new Header(Kind.TWO_SIDED);
            case Material.Mask _ -> new Header(Kind.MASK);
            case Material.Blend _ -> new Header(Kind.BLEND);
            case Material.Perturbed m -> {
                int flags = (m.flipInvalidNormals() ? Flags.FLAG_FLIP_INVALID_NORMALS : 0)
                        | (m.shadowing() ? Flags.FLAG_SHADOWING : 0);
                yield switch (m.relief()) {
                    case Material.Relief.Bump bump -> new Header(Kind.BUMP, flags, bump.scale());
                    case Material.Relief.Normals _ -> new Header(Kind.NORMALS, flags, 0);
                    case Material.Relief.ChartNormals map -> new Header(Kind.CHART_NORMALS, flags, map.scale());
                };
            }
        };
    }

    private static int facetFlags(Material material) {
        Material.Roughness roughness = material.roughness();
        if (roughness == null) {
            return 0;
        }
        return roughness.distribution() == Material.Distribution.GGX ? Flags.FLAG_GGX : Flags.FLAG_BECKMANN;
    }
}
