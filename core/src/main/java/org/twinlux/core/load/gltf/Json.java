package org.twinlux.core.load.gltf;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Place;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;

/** Reads JSON into a located tree. A key whose value is null counts as absent. */
final class Json {
    private static final int MAX_NESTING = 100;

    /** Whole buffers come as strings. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNestingDepth(MAX_NESTING)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    /** The library's hints are for programmers. */
    private static final Pattern ADVICE = Pattern.compile(": enable `.*| \\(not recognized as one since .*");

    private final Path file;
    private final JsonParser parser;

    private Json(Path file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    static Node parse(Path file, ByteBuffer text) {
        try (JsonParser parser =
                FACTORY.createParser(ObjectReadContext.empty(), text.array(), text.arrayOffset(), text.limit())) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new Place(file, 1).error("not glTF: it is neither a JSON object nor binary glTF");
            }
            return new Json(file, parser).value("");
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 1 : Math.max(e.getLocation().getLineNr(), 1);
            throw new Place(file, line)
                    .error("bad JSON: " + ADVICE.matcher(e.getOriginalMessage()).replaceFirst(""));
        }
    }

    private Node value(String path) {
        Place place = place(path);
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(place);
            case START_ARRAY -> {
                List<Node> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(parser.currentToken().isStructStart() ? path + "[" + items.size() + "]" : path));
                }
                yield new Node.Sequence(items, place);
            }
            default -> new Node.Scalar(parser.getString(), place);
        };
    }

    private Node object(Place place) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                Node value = value(place.within().isEmpty() ? key : place.within() + "." + key);
                entries.put(key, new Node.Entry(key, value.place(), value));
            }
        }
        return new Node.Mapping(entries, '-', place);
    }

    private Place place(String path) {
        return new Place(file, parser.currentTokenLocation().getLineNr(), path);
    }
}
