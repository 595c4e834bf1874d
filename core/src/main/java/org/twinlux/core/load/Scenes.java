package org.twinlux.core.load;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.load.builtin.BuiltInScenes;
import org.twinlux.core.load.builtin.Venues;
import org.twinlux.core.load.mitsuba.MitsubaScenes;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Variables;
import org.twinlux.core.load.yaml.YamlScenes;
import org.twinlux.core.load.yaml.YamlTree;
import org.twinlux.core.scene.Origin;
import org.twinlux.core.scene.Scene;

/** Finds a scene by file or by built-in name. */
public final class Scenes {
    private Scenes() {}

    /**
     * Reads a scene, with the meshes and bitmaps that it names.
     *
     * @param scene a built-in name, or a path relative to {@code folder}
     * @param variables values for the file's {@code $variables}
     */
    public static Scene load(String scene, Path folder, Map<String, String> variables) {
        if (BuiltInScenes.NAMES.contains(scene)) {
            return BuiltInScenes.completed(scene, YamlScenes.load(BuiltInScenes.tree(scene), variables, Scenes::load))
                    .from(new Origin(scene, variables, 0));
        }
        Optional<Scene> generated = Venues.make(scene);
        if (generated.isPresent()) {
            new Variables(variables, false).requireAllUsed(Path.of(scene));
            return generated.get().from(new Origin(scene, variables, 0));
        }
        Path file = file(scene, folder);
        return read(scene, file, variables)
                .from(new Origin(file.toAbsolutePath().toString(), variables, 0));
    }

    private static Scene read(String scene, Path file, Map<String, String> variables) {
        return switch (scene.substring(scene.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "xml" -> MitsubaScenes.load(file, variables);
            case "yaml", "yml" -> YamlScenes.load(YamlTree.read(file), variables, Scenes::load);
            default -> throw new InputException(file + " is not a scene file, whose name ends in .xml, .yaml or .yml");
        };
    }

    /** The built-in scenes' names, each with a line about it. */
    public static Map<String, String> builtIn() {
        Map<String, String> scenes = new LinkedHashMap<>();
        for (String name : BuiltInScenes.NAMES) {
            scenes.put(
                    name,
                    Fields.peek(BuiltInScenes.tree(name), "scene")
                            .required("description")
                            .text());
        }
        Venues.ALL.forEach(venue -> scenes.put(venue.name(), venue.description()));
        return scenes;
    }

    /** The built-in scenes that every method is checked on, each with the settings that twins are compared under. */
    public static Map<String, Map<String, String>> suite() {
        Map<String, Map<String, String>> scenes = new LinkedHashMap<>();
        BuiltInScenes.tree("suite")
                .entries()
                .forEach((name, settings) -> scenes.put(name, settings.value().texts()));
        return scenes;
    }

    private static Path file(String scene, Path folder) {
        Path file;
        try {
            file = folder.resolve(scene);
        } catch (InvalidPathException e) {
            throw new InputException("'" + scene + "' is not a file name: " + e.getReason(), e);
        }
        if (Files.isDirectory(file)) {
            throw new InputException(file + " is a folder; name the scene file inside it");
        }
        if (!Files.exists(file)) {
            throw scene.matches("[^./\\\\]*")
                    ? Names.unknown("built-in scene", scene, builtIn().keySet())
                    : new InputException("there is no file " + file);
        }
        return file;
    }
}
