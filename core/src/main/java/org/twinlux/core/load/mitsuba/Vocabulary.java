package org.twinlux.core.load.mitsuba;

import static java.util.Map.entry;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.twinlux.core.load.tree.Node;

/** Mitsuba's plug-ins: what each is called here, and which of its parameters have no counterpart. */
final class Vocabulary {
    /** By tag, then by Mitsuba's type. */
    private static final Map<String, Map<String, String>> TYPES = Map.of(
            "bsdf",
            Map.ofEntries(
                    entry("diffuse", "diffuse"),
                    entry("conductor", "conductor"),
                    entry("roughconductor", "rough-conductor"),
                    entry("dielectric", "dielectric"),
                    entry("roughdielectric", "rough-dielectric"),
                    entry("thindielectric", "thin-dielectric"),
                    entry("plastic", "plastic"),
                    entry("roughplastic", "rough-plastic"),
                    entry("principled", "principled"),
                    entry("null", "null"),
                    entry("twosided", "two-sided"),
                    entry("mask", "mask"),
                    entry("blendbsdf", "blend"),
                    entry("mixturebsdf", "blend"),
                    entry("bumpmap", "bump-map"),
                    entry("bump", "bump-map"),
                    entry("normalmap", "normal-map")),
            "texture",
            Map.of(
                    "bitmap",
                    "bitmap",
                    "checkerboard",
                    "checkerboard",
                    "uniform",
                    "color",
                    "srgb",
                    "color",
                    "blackbody",
                    "spectrum",
                    "d65",
                    "spectrum"),
            "shape",
            Map.of(
                    "obj", "mesh",
                    "ply", "mesh",
                    "serialized", "mesh",
                    "rectangle", "rectangle",
                    "cube", "cube",
                    "sphere", "sphere",
                    "disk", "disk",
                    "cylinder", "cylinder",
                    "shapegroup", "group",
                    "instance", "instance"),
            "emitter",
            Map.of(
                    "area",
                    "area",
                    "point",
                    "point",
                    "spot",
                    "spot",
                    "directional",
                    "directional",
                    "constant",
                    "constant",
                    "envmap",
                    "environment",
                    "sunsky",
                    "sun-sky",
                    "sky",
                    "sun-sky",
                    "sun",
                    "sun-sky"),
            "sensor",
            Map.of("perspective", "perspective", "thinlens", "thin-lens", "orthographic", "orthographic"),
            "film",
            Map.of("hdrfilm", "film", "ldrfilm", "film"),
            "rfilter",
            Map.of("box", "box", "tent", "tent", "gaussian", "gaussian"));

    /** By tag or type: parameters that cannot change the radiance to which an image converges. */
    private static final Map<String, List<String>> HARMLESS = Map.ofEntries(
            entry("roughconductor", List.of("sample_visible")),
            entry("roughdielectric", List.of("sample_visible")),
            entry("roughplastic", List.of("sample_visible")),
            entry(
                    "principled",
                    List.of(
                            "main_specular_sampling_rate",
                            "clearcoat_sampling_rate",
                            "diffuse_reflectance_sampling_rate")),
            entry("bsdf", List.of("ensure_energy_conservation")),
            entry("srgb", List.of("unbounded")),
            entry("bitmap", List.of("accel", "format", "cache", "max_anisotropy")),
            entry("shape", List.of("silhouette_sampling_weight")),
            entry("obj", List.of("collapse")),
            entry("rectangle", List.of("face_normals")),
            entry("emitter", List.of("sampling_weight")),
            entry("constant", List.of("to_world")),
            entry("envmap", List.of("mis_compensation", "cache")),
            entry("sensor", List.of("shutter_open", "shutter_close")),
            entry(
                    "film",
                    List.of(
                            "banner",
                            "file_format",
                            "component_format",
                            "compensate",
                            "attach_log",
                            "crop_offset_x",
                            "crop_offset_y",
                            "crop_width",
                            "crop_height")),
            entry("ldrfilm", List.of("gamma", "exposure", "tonemap_method", "key", "burn")));

    /** By tag or type: parameters that are supported at these values alone. */
    private static final Map<String, Map<String, List<String>>> FIXED = Map.of(
            "film",
            Map.of(
                    "pixel_format", List.of("rgb", "rgba"),
                    "sample_border", List.of("false"),
                    "high_quality_edges", List.of("false")),
            "box",
            Map.of("radius", List.of("0.5")),
            "twosided",
            Map.of("allow_transmission", List.of("false")),
            "shape",
            Map.of("max_smooth_angle", List.of()),
            "bitmap",
            Map.of("channel", List.of()),
            "emitter",
            Map.of("stretch", List.of("1", "1.0"), "extend", List.of("false")),
            "sensor",
            Map.of("srf", List.of()));

    private Vocabulary() {}

    /** Rejects an element that is neither a value nor a plug-in that can be read. */
    static void requireKnown(Element element) {
        TreeSet<String> tags = new TreeSet<>(TYPES.keySet());
        tags.addAll(Values.TAGS);
        tags.addAll(List.of("integrator", "sampler", "ref", "include", "default", "alias", "path"));
        if (!tags.contains(element.tag())) {
            throw element.place().unknown("element", element.tag(), tags);
        }
    }

    static String type(Element plugin) {
        Map<String, String> types = TYPES.getOrDefault(plugin.tag(), Map.of());
        String type = types.get(plugin.get("type"));
        if (type == null) {
            throw plugin.place()
                    .unknown(
                            "or unsupported " + plugin.tag() + " type",
                            plugin.get("type"),
                            new TreeSet<>(types.keySet()));
        }
        return type;
    }

    /** Removes the parameters that have no counterpart, and refuses those that would change the image. */
    static void prune(Element plugin, Properties properties) {
        for (String scope : Arrays.asList(plugin.tag(), plugin.get("type"))) {
            HARMLESS.getOrDefault(scope, List.of()).forEach(properties::drop);
            for (String key : new TreeSet<>(FIXED.getOrDefault(scope, Map.of()).keySet())) {
                requireOneOf(
                        properties, key, FIXED.getOrDefault(scope, Map.of()).getOrDefault(key, List.of()));
            }
        }
    }

    /** Removes the parameter, which may only have one of these values. */
    private static void requireOneOf(Properties properties, String key, List<String> values) {
        properties.take(key).ifPresent(node -> {
            if (!(node instanceof Node.Scalar value
                    && values.contains(value.text().strip().toLowerCase(Locale.ROOT)))) {
                String unless = values.isEmpty() ? "" : " unless it is " + String.join(" or ", values);
                throw node.place().error("'" + key + "' is not supported" + unless);
            }
        });
    }
}
