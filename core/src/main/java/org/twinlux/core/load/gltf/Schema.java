package org.twinlux.core.load.gltf;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.twinlux.core.Names;
import org.twinlux.core.load.tree.Feature;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Place;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.load.tree.Resources;

/** Checks every key and extension of a glTF file, so that nothing in it is passed over unseen. */
final class Schema {
    /** For each kind of object, its keys and the kinds that they hold, or an empty text. */
    private static final Map<String, Map<String, String>> KINDS = kinds();

    /** These offer another encoding of data that are there anyway, unless the file requires them. */
    private static final Pattern ENCODING = Pattern.compile(
            "KHR_draco_mesh_compression|(EXT|KHR)_meshopt_compression|KHR_texture_basisu|EXT_texture_(webp|avif)|MSFT_texture_dds");

    /** These describe a model or offer alternatives to it, and leave its own picture as it is. */
    private static final Pattern HARMLESS = Pattern.compile(
            "KHR_xmp(_json_ld)?|KHR_materials_variants|MSFT_lod|MSFT_packing_\\w+|FB_ngon_encoding|EXT_mesh_features|EXT_structural_metadata");

    /** These have no effect while the key is absent or zero. */
    private static final Map<String, String> SWITCHES = Map.of(
            "KHR_materials_clearcoat", "clearcoatFactor",
            "KHR_materials_sheen", "sheenColorFactor",
            "KHR_materials_iridescence", "iridescenceFactor",
            "KHR_materials_anisotropy", "anisotropyStrength",
            "KHR_materials_dispersion", "dispersion",
            "KHR_materials_diffuse_transmission", "diffuseTransmissionFactor");

    private final Reading reading;

    private Schema(Reading reading) {
        this.reading = reading;
    }

    static void check(Document document, Reading reading) {
        Schema schema = new Schema(reading);
        schema.check(document.root, "root");
        for (Node required : document.list("extensionsRequired")) {
            String name = required.text();
            if (ENCODING.matcher(name).matches()) {
                throw required.place().error(name + " is not supported; export the model without it");
            }
            boolean known = name.equals("KHR_mesh_quantization")
                    || SWITCHES.containsKey(name)
                    || HARMLESS.matcher(name).matches()
                    || KINDS.keySet().stream().anyMatch(kind -> kind.endsWith(" " + name));
            if (!known) {
                schema.drop(name, required.place());
            }
        }
    }

    private void check(Node node, String kind) {
        if (node instanceof Node.Sequence list) {
            list.items().forEach(item -> check(item, kind));
            return;
        }
        Map<String, String> keys = KINDS.getOrDefault(kind, Map.of());
        node.entries().forEach((key, entry) -> {
            String held = keys.get(key);
            if (key.equals("extensions")) {
                entry.value().entries().forEach((name, body) -> checkExtension(name, body.value(), kind));
            } else if (held == null && !key.equals("name") && !key.equals("extras")) {
                reading.drop(
                        Feature.UNKNOWN_KEYS,
                        entry.place(),
                        String.valueOf(Names.unknown("key", key, keys.keySet()).getMessage()));
            } else if (held != null && !held.isEmpty()) {
                check(entry.value(), held);
            }
        });
    }

    private void checkExtension(String name, Node body, String owner) {
        if (KINDS.containsKey(owner + " " + name)) {
            check(body, owner + " " + name);
        } else if (!ENCODING.matcher(name).matches() && !HARMLESS.matcher(name).matches() && !isOff(name, body)) {
            drop(name, body.place());
        }
    }

    private void drop(String extension, Place place) {
        reading.drop(extension, place, "the extension " + extension + " is not supported");
    }

    private static boolean isOff(String extension, Node body) {
        String key = SWITCHES.get(extension);
        return key != null
                && Document.fields(body).optional(key).stream()
                        .flatMapToDouble(value -> Arrays.stream(value.numbers()))
                        .allMatch(number -> number == 0);
    }

    private static Map<String, Map<String, String>> kinds() {
        Map<String, Map<String, String>> kinds = new HashMap<>();
        for (List<String> row : Resources.rows(Schema.class, "schema.csv")) {
            Map<String, String> keys = new LinkedHashMap<>();
            row.stream().skip(1).map(cell -> (cell + ":").split(":", -1)).forEach(pair -> keys.put(pair[0], pair[1]));
            kinds.put(row.getFirst(), keys);
        }
        return kinds;
    }
}
