package org.twinlux.experiments.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.ContentHash;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Track;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.text.Json;
import org.twinlux.experiments.text.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "info",
        description = "Describes an image or a scene.",
        footer = {"  twinlux info room", "  twinlux info out.exr --json"})
final class InfoCommand implements Runnable {
    private static final Pattern IMAGE = Pattern.compile("(?is).*\\.(exr|pfm|hdr|png|jpe?g|tga|bmp)");

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "An image, a scene file or the name of a built-in scene.")
    private String file = "";

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private SceneOptions sceneOptions = new SceneOptions();

    InfoCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Map<String, Object> facts =
                IMAGE.matcher(file).matches() ? about(ImageFiles.read(Path.of(file))) : about(sceneOptions.load(file));
        Table table = new Table();
        facts.forEach((name, value) -> table.row(name, value.toString()));
        terminal.out().print(json ? Json.compact(facts) + "\n" : table);
    }

    private static Map<String, Object> about(Layers layers) {
        Image image = layers.color();
        Vec3 mean = image.mean();
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("width", image.width());
        facts.put("height", image.height());
        facts.put("mean", List.of(mean.x(), mean.y(), mean.z()));
        facts.put("nonfinite", NonFiniteSamples.pixels(image).count());
        facts.put("layers", layers.named().keySet());
        return facts;
    }

    private Map<String, Object> about(Scene scene) {
        Film film = sceneOptions.film(scene);
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put(
                "triangles",
                placed(scene)
                        .mapToLong(shape -> shape.geometry() instanceof Mesh mesh ? mesh.triangleCount() : 0)
                        .sum());
        facts.put("shapes", placed(scene).count());
        facts.put("instances", scene.instances().size());
        facts.put(
                "lights",
                scene.lights().size()
                        + placed(scene)
                                .filter(shape -> shape.radiance() != null)
                                .count());
        facts.put("width", film.width());
        facts.put("height", film.height());
        facts.put("filter", Framing.name(film.filter()));
        facts.put("spp", scene.samplesPerPixel());
        facts.put("max-depth", scene.maxDepth());
        facts.put("frames", scene.animation().frames());
        if (!scene.animation().isStill()) {
            facts.put("cuts", scene.animation().cuts());
            facts.put(
                    "animated",
                    scene.animation().tracks().stream()
                            .map(track -> name(track, scene))
                            .distinct()
                            .toList());
        }
        facts.put("notes", scene.origin().notes());
        facts.put("hash", ContentHash.of(scene));
        return facts;
    }

    private static String name(Track track, Scene scene) {
        return switch (track.kind()) {
            case CAMERA -> "camera";
            case SHAPE -> scene.shapes().get(track.index()).name();
            default -> Names.of(track.kind()) + " " + track.index();
        };
    }

    /** A shape in a group counts once for each instance, and a light that shines both ways once. */
    private static Stream<Shape> placed(Scene scene) {
        return Stream.concat(
                scene.shapes().stream().filter(shape -> !shape.isBack()),
                scene.instances().stream().flatMap(instance -> instance.group().shapes().stream()));
    }
}
