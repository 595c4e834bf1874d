package org.twinlux.experiments.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Method;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;

/**
 * Loads the classes that most commands need, for the launcher to keep in the JVM's ahead-of-time cache. It traces no
 * rays, since that cache cannot hold classes that use a module which {@link Launcher} loads late.
 */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes a folder to write in. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        Launcher.prepare();
        run("--help");
        run("list");
        run("info", "room", "--json");
        for (String scene : List.of("materials", "lights")) {
            var _ = CompiledScene.of(Scenes.load(scene, Path.of(""), Map.of()));
        }
        Methods.installed().all().stream()
                .filter(Method::hasDefaults)
                .forEach(method -> Renderer.withoutScene(method, Map.of()));
        for (String name : List.of("black.exr", "black.pfm", "black.png")) {
            Path file = Path.of(arguments[0], name);
            ImageFiles.write(file, Layers.of(Image.black(12, 12, 3)));
            run("info", file.toString());
        }
        run(
                "compare",
                Path.of(arguments[0], "black.exr").toString(),
                Path.of(arguments[0], "black.png").toString());
    }

    private static void run(String... arguments) {
        var _ = Main.start(Terminal.system(), arguments);
    }
}
