package org.twinlux.core.load.mitsuba;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Place;

/** Rewrites what only Mitsuba 0.x had in the terms of version 3. */
final class Upgrades {
    private Upgrades() {}

    static void apply(Element plugin, Properties properties) {
        switch (plugin.get("type")) {
            case "diffuse" -> properties.rename("diffuse_reflectance", "reflectance");
            case "checkerboard" -> toUv(properties);
            case "bitmap" -> {
                toUv(properties);
                gamma(properties);
                filter(properties);
                wrap(properties);
            }
            case "envmap" -> gamma(properties);
            default -> {}
        }
    }

    /** Old files have the zenith at +y, and the sun and the sky as plug-ins of their own. Our model has no albedo. */
    static void daylight(Element plugin, Properties properties) {
        properties.drop("albedo", "resolution");
        properties.put("zenith", plugin.old() ? "y" : "z");
        properties
                .take("sun_radius_scale")
                .ifPresent(scale ->
                        properties.put("sun_aperture", Double.toString(0.5358 * Math.max(scale.number(), 1e-3))));
        if (!plugin.get("type").equals("sunsky")) {
            properties.put(plugin.get("type").equals("sun") ? "sky_scale" : "sun_scale", "0");
        }
    }

    /** Nests blends so that each material keeps its weight. Weights that sum to less than 1 leave the rest black. */
    static Node mixture(Properties properties, List<Node> materials) {
        Place place = properties.place();
        Node list = properties.take("weights").orElseThrow(() -> place.error("a mixture needs 'weights'"));
        double[] weights = list.numbers();
        if (weights.length != materials.size() || Arrays.stream(weights).anyMatch(weight -> weight < 0)) {
            throw list.expected("a weight that is not negative for each of the " + materials.size() + " materials");
        }
        Properties black = new Properties(place);
        black.put("type", "diffuse");
        black.put("reflectance", "0");
        double rest = 1 - Arrays.stream(weights).sum();
        double total = rest > 1e-6 ? rest : 0;
        Node mixed = black.toNode();
        for (int i = 0; i < weights.length; i++) {
            boolean first = total == 0;
            total += weights[i];
            mixed = first ? materials.get(i) : blend(place, weights[i] / total, mixed, materials.get(i));
        }
        return mixed;
    }

    private static Node blend(Place place, double weight, Node first, Node second) {
        Properties blend = new Properties(place);
        blend.put("type", "blend");
        blend.put("weight", Double.toString(weight));
        blend.put("first", first);
        blend.put("second", second);
        return blend.toNode();
    }

    /** The offset acts before the scale, as in Mitsuba 3's own upgrade. */
    private static void toUv(Properties properties) {
        if (Stream.of("uoffset", "voffset", "uscale", "vscale", "uvscale").noneMatch(properties::has)) {
            return;
        }
        Place place = properties.place();
        double both = take(properties, "uvscale", 1);
        Node offset = Node.Sequence.of(place, take(properties, "uoffset", 0), take(properties, "voffset", 0), 0);
        Node scale = Node.Sequence.of(place, take(properties, "uscale", both), take(properties, "vscale", both), 1);
        properties.put(
                "to_uv",
                new Node.Sequence(
                        List.of(Properties.single("translate", offset), Properties.single("scale", scale)), place));
    }

    private static void gamma(Properties properties) {
        properties.take("gamma").ifPresent(gamma -> {
            if (gamma.number() == 1) {
                properties.put("raw", "true");
            } else if (gamma.number() != -1 && gamma.number() != 0) {
                throw gamma.place().error("'gamma' is not supported unless it is 1 (linear) or -1 (sRGB)");
            }
        });
    }

    /** Mip maps only hasten the averaging that the pixel filter does anyway. */
    private static void filter(Properties properties) {
        properties
                .take("filter_type")
                .filter(type ->
                        !List.of("ewa", "trilinear").contains(type.text().toLowerCase(Locale.ROOT)))
                .ifPresent(type -> properties.put("filter_type", type));
    }

    private static void wrap(Properties properties) {
        if (properties.has("wrap_mode_u") || properties.has("wrap_mode_v")) {
            Node both = properties.take("wrap_mode").orElse(new Node.Scalar("repeat", properties.place()));
            Node u = properties.take("wrap_mode_u").orElse(both);
            if (!u.text().equals(properties.take("wrap_mode_v").orElse(both).text())) {
                throw u.place().error("different modes in 'wrapModeU' and 'wrapModeV' are not supported");
            }
            properties.put("wrap_mode", u);
        }
    }

    private static double take(Properties properties, String key, double absent) {
        return properties.take(key).map(Node::number).orElse(absent);
    }
}
