package org.twinlux.experiments.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Framing;
import picocli.CommandLine.Option;

/** The options of every command that loads a scene. */
final class SceneOptions {
    @Option(names = "--size", paramLabel = "WxH", description = "Image size (default: the scene's).")
    private Framing.@Nullable Size size;

    @Option(names = "--filter", paramLabel = "F", description = "box, tent, gaussian or point (default: the scene's).")
    private @Nullable Filter filter;

    @Option(names = "-D", paramLabel = "NAME=VALUE", description = "Sets a $variable of the scene file.")
    private Map<String, String> variables = new LinkedHashMap<>();

    @Option(
            names = "--ignore",
            paramLabel = "FEATURE",
            split = ",",
            description = "Drops a feature that is not supported, such as volumes, and says so.")
    private List<String> ignored = new ArrayList<>();

    Scene load(String fileOrName) {
        return Scenes.load(fileOrName, Path.of(""), variables());
    }

    Film film(Scene scene) {
        return framing().applyTo(scene.film());
    }

    Framing framing() {
        return new Framing(size, filter);
    }

    Map<String, String> variables() {
        Map<String, String> all = new LinkedHashMap<>(variables);
        ignored.forEach(feature -> all.merge(Reading.IGNORE, feature, (before, next) -> before + "," + next));
        return all;
    }
}
