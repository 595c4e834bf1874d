package org.twinlux.experiments.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.load.Scenes;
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

    Scene load(String fileOrName) {
        return Scenes.load(fileOrName, Path.of(""), variables);
    }

    Film film(Scene scene) {
        return framing().applyTo(scene.film());
    }

    Framing framing() {
        return new Framing(size, filter);
    }

    Map<String, String> variables() {
        return variables;
    }
}
