package org.twinlux.core.load.yaml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.twinlux.core.InputException;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Once;
import org.twinlux.core.load.tree.Place;

/** Reads any YAML file into a located tree. Anchors and {@code <<} merges are followed; a repeated key is an error. */
public final class YamlTree {
    private static final LoadSettings SETTINGS = LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            .setMaxAliasesForCollections(Integer.MAX_VALUE)
            .build();

    private final Path file;
    private final Once<Node> converted = new Once<>();

    private YamlTree(Path file) {
        this.file = file;
    }

    public static Node read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new YamlTree(file).compose(yaml -> yaml.composeInputStream(in));
        } catch (NoSuchFileException e) {
            throw new InputException("there is no file " + file, e);
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    /** For text that is in no file; messages call it {@code name}. */
    public static Node parse(String text, Path name) {
        return new YamlTree(name).compose(yaml -> yaml.composeString(text));
    }

    private Node compose(Function<Compose, Optional<org.snakeyaml.engine.v2.nodes.Node>> composer) {
        try {
            return composer.apply(new Compose(SETTINGS))
                    .map(this::convert)
                    .orElseThrow(() -> new InputException(file + " is empty"));
        } catch (MarkedYamlEngineException e) {
            String context = e.getContext() == null || e.getContext().isEmpty() ? "" : e.getContext() + ", ";
            throw place(e.getProblemMark()).error("bad YAML: " + context + e.getProblem());
        } catch (YamlEngineException e) {
            throw new InputException(file + " is not YAML text in UTF-8: " + e.getMessage(), e);
        } catch (StackOverflowError e) {
            throw new InputException(file + " is nested too deeply", e);
        }
    }

    private Node convert(org.snakeyaml.engine.v2.nodes.Node node) {
        Place place = place(node.getStartMark());
        return switch (node) {
            case ScalarNode scalar -> new Node.Scalar(scalar.getValue(), place);
            case SequenceNode list ->
                converted.get(
                        node,
                        place,
                        () -> new Node.Sequence(
                                list.getValue().stream().map(this::convert).toList(), place));
            case MappingNode mapping -> converted.get(node, place, () -> mapping(mapping, place));
            default -> throw place.error("this kind of YAML value is not supported");
        };
    }

    private Node mapping(MappingNode mapping, Place place) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        for (NodeTuple pair : mapping.getValue()) {
            Node key = convert(pair.getKeyNode());
            Node.Entry earlier =
                    entries.put(key.text(), new Node.Entry(key.text(), key.place(), convert(pair.getValueNode())));
            if (earlier != null) {
                throw key.place().error("'" + key.text() + "' is already given at " + earlier.place());
            }
        }
        Node.Entry merge = entries.remove("<<");
        if (merge != null) {
            Node source = merge.value();
            for (Node other : source instanceof Node.Sequence ? source.items() : List.of(source)) {
                other.entries().forEach(entries::putIfAbsent);
            }
        }
        return new Node.Mapping(entries, '-', place);
    }

    private Place place(Optional<Mark> mark) {
        return new Place(file, mark.map(Mark::getLine).orElse(0) + 1);
    }
}
