package org.twinlux.core.load.yaml;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Place;
import org.twinlux.core.load.tree.SearchPath;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Track;

/** The scene that a YAML file starts from, and what the file adds to it. */
final class Imports {
    private static final int MAX_NESTING = 16;
    private static final ScopedValue<Integer> NESTING = ScopedValue.newInstance();

    private Imports() {}

    /** The user's variables beat those that the file gives. */
    static Scene load(Node node, Map<String, String> users, YamlScenes.Loader loader) {
        Map<String, String> variables = new HashMap<>(users);
        String name = node instanceof Node.Mapping
                ? Fields.read(node, "import", fields -> {
                    fields.optional("variables")
                            .map(Node::entries)
                            .orElse(Map.of())
                            .forEach((key, entry) -> variables.putIfAbsent(key, YamlScenes.text(entry.value())));
                    return fields.required("scene").text();
                })
                : node.text();
        int nesting = NESTING.orElse(0);
        if (name.isBlank() || nesting == MAX_NESTING) {
            throw name.isBlank()
                    ? node.expected("a scene file or a built-in name")
                    : node.place().error("this scene imports itself, directly or through others");
        }
        Path folder = Objects.requireNonNullElse(node.place().file().getParent(), Path.of(""));
        return node.place()
                .locate(() -> ScopedValue.where(NESTING, nesting + 1)
                        .call(() -> loader.load(located(name, node.place()), folder, variables)));
    }

    /** A file may be named in any letter case, as a texture may. Any other name is left to the loader. */
    private static String located(String name, Place place) {
        Optional<Path> file =
                name.contains(".") ? new SearchPath(place.file()).lookNearby(name, place) : Optional.empty();
        return file.map(found -> found.toAbsolutePath().toString()).orElse(name);
    }

    /** The file's own things follow the imported ones, and the settings that it gives replace theirs. */
    static Scene join(Scene base, Scene own, Fields file) {
        Animation animation = base.animation();
        if (file.has("camera")) {
            List<Track> others = animation.tracks().stream()
                    .filter(track -> track.kind() != Track.Kind.CAMERA)
                    .toList();
            animation = new Animation(animation.frames(), List.of(), others);
        }
        Map<String, Node.Entry> film = file.optional("film").map(Node::entries).orElse(Map.of());
        return base.with(
                        (file.has("camera") ? own : base).camera(),
                        new Film(
                                (film.containsKey("width") ? own : base).film().width(),
                                (film.containsKey("height") ? own : base).film().height(),
                                (film.containsKey("filter") ? own : base).film().filter()),
                        (file.has("max-depth") ? own : base).maxDepth(),
                        (file.has("spp") ? own : base).samplesPerPixel(),
                        both(base.shapes(), own.shapes()),
                        both(base.instances(), own.instances()),
                        both(base.lights(), own.lights()))
                .animated(animation);
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
