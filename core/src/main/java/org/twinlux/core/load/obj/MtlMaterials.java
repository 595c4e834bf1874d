package org.twinlux.core.load.obj;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.core.load.tree.Feature;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Texture.Factor;
import org.twinlux.core.scene.Transform;

/** What the statements of MTL come to in physical terms. */
final class MtlMaterials {
    /** With this index a specular colour is the reflectance itself. */
    private static final float HUGE_INDEX = 1e5f;

    /** The exponent at which the format's range ends, and which stands for a mirror. */
    private static final double MIRROR_EXPONENT = 1000;

    /** The height of a bump map's white, over the length on which the map repeats. */
    private static final double BUMP_HEIGHT = 0.01;

    private static final List<String> MAPS =
            List.of("map_kd", "map_ks", "map_ke", "map_d", "bump", "norm", "map_pr", "map_pm");
    private static final Map<String, Feature> UNSUPPORTED_MAPS =
            new TreeMap<>(Map.of("disp", Feature.DISPLACEMENT, "decal", Feature.DECALS, "map_ps", Feature.SHEEN));
    private static final Map<String, Feature> UNSUPPORTED_NUMBERS =
            new TreeMap<>(Map.of("ps", Feature.SHEEN, "pc", Feature.CLEARCOAT, "aniso", Feature.ANISOTROPY));

    private final Maps maps;
    private final Reading reading;
    private final Filter filter;

    /** The share of the light that {@code Tf} gives. The format says what passes, but some programs write the rest. */
    enum Filter {
        PASSED,
        STOPPED
    }

    MtlMaterials(Maps maps, Filter filter, Reading reading) {
        this.filter = filter;
        this.maps = maps;
        this.reading = reading;
    }

    void prefetch(Definition mtl) {
        MAPS.forEach(keyword -> mtl.get(keyword).ifPresent(maps::prefetch));
    }

    Shape shape(String name, Mesh mesh, Definition mtl) {
        UNSUPPORTED_MAPS.forEach((keyword, feature) -> drop(mtl, keyword, feature));
        UNSUPPORTED_NUMBERS.forEach((keyword, feature) -> {
            if (mtl.color(keyword, 0).max() > 0) {
                drop(mtl, keyword, feature);
            }
        });
        Material surface = surface(mtl);
        Material bumpy = relief(mtl, mesh)
                .<Material>map(relief -> new Material.Perturbed(relief, true, true, surface))
                .orElse(surface);
        double dissolve = mtl.number("d", Math.max(1 - mtl.number("tr", 0), 0));
        Texture opacity =
                scaled(Vec3.all((float) Math.min(dissolve, 1)), mtl.get("map_d").map(maps::opacity));
        boolean solid = opacity.equals(Texture.of(1)) || surface instanceof Material.Dielectric;
        Shape shape = Shape.of(name, mesh, Transform.IDENTITY, solid ? bumpy : new Material.Mask(opacity, bumpy));
        Texture radiance = color(mtl, "ke", 0);
        return Material.isZero(radiance) ? shape : shape.emitting(radiance);
    }

    private Material surface(Definition mtl) {
        double illumination = mtl.number("illum", 2);
        Texture white = Texture.of(1);
        if (illumination == 6 || illumination == 7) {
            Vec3 passed = filter == Filter.PASSED ? mtl.color("tf", 1) : Vec3.ONE.minus(mtl.color("tf", 0));
            InputException.require(passed.min() >= 0, "Tf cannot stop more than all of the light");
            if (filter == Filter.PASSED && passed.max() < 0.5) {
                reading.note("the glass at " + mtl.place()
                        + " is dark: Tf is the share that passes, and -D tf=stopped reads it as the rest");
            }
            return new Material.Dielectric((float) mtl.number("ni", 1.5), white, Texture.of(passed), null);
        }
        Texture diffuse = color(mtl, "kd", 0.5);
        if (Stream.of("pr", "pm", "map_pr", "map_pm").anyMatch(mtl::has)) {
            return new Material.MetallicRoughness(
                    diffuse,
                    share(mtl, "pm", 0),
                    share(mtl, "pr", 1),
                    Texture.of(0),
                    white,
                    white,
                    (float) Math.max(mtl.number("ni", 1.5), 1),
                    true);
        }
        if (mtl.fromBlender() && mtl.has("ns") && illumination != 5 && illumination >= 2) {
            return blenders(mtl, diffuse, illumination == 3);
        }
        Texture specular = illumination < 2 ? Texture.of(0) : color(mtl, "ks", 0);
        if (Material.isZero(specular)) {
            Material side = new Material.Diffuse(diffuse);
            return new Material.TwoSided(side, side);
        }
        if (mtl.has("map_ns")) {
            reading.note("map_Ns is not read: a material's exponent is its Ns everywhere");
        }
        // Walter et al. 2007: a Phong exponent n matches the slope sqrt(2 / (n + 2)).
        double exponent = mtl.number("ns", illumination == 2 ? 0 : MIRROR_EXPONENT);
        double roughness = exponent >= MIRROR_EXPONENT ? 0 : Math.pow(2 / (exponent + 2), 0.25);
        return new Material.MetallicRoughness(
                diffuse, Texture.of(0), Texture.of(roughness), Texture.of(0), white, specular, HUGE_INDEX, true);
    }

    /** Blender writes its own material under Phong's keywords. By their letter, its plain paint would be half mirror. */
    private Material blenders(Definition mtl, Texture base, boolean metal) {
        reading.note("Blender wrote " + mtl.place().file()
                + ", so Ks, Ns and Ka are read as its specular level, roughness and metalness");
        double roughness = 1 - Math.sqrt(Math.min(mtl.number("ns", 0) / MIRROR_EXPONENT, 1));
        return new Material.MetallicRoughness(
                base,
                mapOr(mtl, "refl", metal ? Math.min(mtl.color("ka", 1).max(), 1) : 0),
                mapOr(mtl, "map_ns", roughness),
                Texture.of(0),
                Texture.of(1),
                scaled(
                        Vec3.all(2),
                        Optional.of(mapOr(mtl, "map_ks", mtl.color("ks", 0.5).max()))),
                1.5f,
                true);
    }

    /** Exporters put normal maps under the keyword for bump maps, and those alone are blue. */
    private Optional<Material.Relief> relief(Definition mtl, Mesh mesh) {
        return mtl.get("norm").or(() -> mtl.get("bump")).map(statement -> {
            Texture.Bitmap map = maps.data(statement);
            double multiplier = maps.bumpMultiplier(statement);
            Vec3 mean = map.mean();
            if (mtl.has("norm") || (mean.z() > 0.75f && mean.z() - Math.max(mean.x(), mean.y()) > 0.2f)) {
                return new Material.Relief.ChartNormals(map, (float) multiplier);
            }
            double tile = lengthOfUv(mesh) / Math.sqrt(Math.abs(map.toUv().determinant()) + 1e-12);
            return new Material.Relief.Bump(map, (float) (multiplier * BUMP_HEIGHT * tile));
        });
    }

    /** A map scales its colour; one whose colour is black or absent stands alone, as exporters mean it. */
    private Texture color(Definition mtl, String keyword, double absent) {
        Optional<Texture> map = mtl.get("map_" + keyword).map(maps::color);
        Vec3 color = mtl.color(keyword, map.isPresent() ? 1 : absent);
        return scaled(map.isPresent() && color.max() == 0 ? Vec3.ONE : color, map);
    }

    private Texture share(Definition mtl, String keyword, double absent) {
        return mapOr(mtl, "map_" + keyword, mtl.number(keyword, absent));
    }

    private Texture mapOr(Definition mtl, String keyword, double value) {
        return mtl.get(keyword).<Texture>map(maps::data).orElse(Texture.of(value));
    }

    private void drop(Definition mtl, String keyword, Feature feature) {
        mtl.get(keyword)
                .ifPresent(statement -> reading.drop(feature, statement.place(), "'" + keyword + "' is not supported"));
    }

    private static Texture scaled(Vec3 color, Optional<Texture> map) {
        return Texture.Product.of(Stream.concat(Stream.of(Texture.of(color)), map.stream())
                .map(Factor::of)
                .toList());
    }

    /** The length in space of one unit of UV, on average. */
    private static double lengthOfUv(Mesh mesh) {
        float[] uvs = mesh.uvs();
        int[] corners = mesh.indices();
        double area = 0;
        double uvArea = 0;
        for (int i = 0; uvs != null && i < corners.length; i += 3) {
            area += 2 * mesh.areaVector(i / 3).length();
            int a = 2 * corners[i];
            int b = 2 * corners[i + 1];
            int c = 2 * corners[i + 2];
            uvArea += Math.abs(
                    (uvs[b] - uvs[a]) * (uvs[c + 1] - uvs[a + 1]) - (uvs[b + 1] - uvs[a + 1]) * (uvs[c] - uvs[a]));
        }
        return uvArea > 0 ? Math.sqrt(area / uvArea) : 0;
    }
}
