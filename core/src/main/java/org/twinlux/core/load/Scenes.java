package org.twinlux.core.load;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.load.builtin.BuiltInScenes;
import org.twinlux.core.load.builtin.Venues;
import org.twinlux.core.load.gltf.GltfScenes;
import org.twinlux.core.load.mitsuba.MitsubaScenes;
import org.twinlux.core.load.model.Defaults;
import org.twinlux.core.load.obj.ObjShapes;
import org.twinlux.core.load.tree.Place;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.load.tree.Variables;
import org.twinlux.core.load.yaml.YamlScenes;
import org.twinlux.core.load.yaml.YamlTree;
import org.twinlux.core.mesh.MeshFiles;
import org.twinlux.core.scene.Origin;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;

/** Finds a scene by file or by built-in name. */
public final class Scenes {
    private final Reading reading = new Reading();
    private final Defaults defaults = new Defaults();

    private Scenes() {}

    /**
     * Reads a scene, with the meshes and bitmaps that it names.
     *
     * @param scene a built-in name, or a path relative to {@code folder}
     * @param variables values for the file's {@code $variables}; that of {@link Reading#IGNORE} lists features to drop
     */
    public static Scene load(String scene, Path folder, Map<String, String> variables) {
        Scenes loader = new Scenes();
        Scene whole = loader.defaults.complete(loader.read(scene, folder, variables), loader.reading);
        loader.reading.requireIgnored();
        return whole.from(new Origin(whole.origin().file(), variables, 0, loader.reading.notes()));
    }

    /** This also reads what a scene imports. */
    private Scene read(String scene, Path folder, Map<String, String> given) {
        reading.ignore(given.getOrDefault(Reading.IGNORE, ""));
        Map<String, String> variables = new LinkedHashMap<>(given);
        variables.remove(Reading.IGNORE);
        if (BuiltInScenes.NAMES.contains(scene)) {
            return named(
                    scene,
                    BuiltInScenes.completed(
                            scene, YamlScenes.load(BuiltInScenes.tree(scene), variables, this::read, reading)));
        }
        Optional<Scene> generated = Venues.make(scene);
        if (generated.isPresent()) {
            new Variables(variables, false).requireAllUsed(Path.of(scene));
            return named(scene, generated.get());
        }
        Path file = file(scene, folder);
        return named(file.toAbsolutePath().toString(), read(file, variables));
    }

    private Scene read(Path file, Map<String, String> variables) {
        String name = String.valueOf(file.getFileName());
        return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "xml" -> MitsubaScenes.load(file, variables, reading, defaults);
            case "yaml", "yml" -> YamlScenes.load(YamlTree.read(file), variables, this::read, reading);
            case "gltf", "glb" -> GltfScenes.load(file, variables, reading, defaults);
            case "obj" -> bare(file, variables, choices -> ObjShapes.load(file, choices, reading));
            case "ply" -> bare(file, variables, _ -> List.of(Defaults.matte(name, MeshFiles.ply(file, false))));
            default ->
                throw new InputException(
                        file + " is not a scene file, whose name ends in .xml, .yaml, .yml, .gltf, .glb, .obj or .ply");
        };
    }

    private Scene bare(Path file, Map<String, String> variables, Function<Variables, List<Shape>> reader) {
        Variables choices = new Variables(variables, false);
        List<Shape> shapes = reader.apply(choices);
        defaults.offerSky(choices, new Place(file, 1));
        choices.requireAllUsed(file);
        return defaults.supply(Defaults.scene(shapes, List.of(), List.of()), false);
    }

    private static Scene named(String name, Scene scene) {
        return scene.from(new Origin(name, Map.of(), 0, List.of()));
    }

    /** The built-in scenes' names, each with a line about it. */
    public static Map<String, String> builtIn() {
        Map<String, String> scenes = new LinkedHashMap<>();
        BuiltInScenes.NAMES.forEach(name -> scenes.put(name, BuiltInScenes.description(name)));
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
