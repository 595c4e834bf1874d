package org.twinlux.golden;

import java.nio.file.Path;
import java.util.Map;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.golden.GoldenFolder;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.verify.Stage;

/** The real twins and the real goldens. */
final class Bench {
    static final Methods METHODS = Methods.installed();
    static final GoldenFolder GOLDENS = new GoldenFolder(Path.of("goldens"));

    static final Progress SILENT = new Progress() {
        @Override
        public void note(String line) {}

        @Override
        public Task begin(String name) {
            return _ -> {};
        }
    };

    private Bench() {}

    /** A built-in scene, with no side over {@code side} pixels. */
    static Stage stage(String name, int side) {
        Scene scene = Scenes.load(name, Path.of(""), Map.of());
        Framing framing = new Framing(Stage.shrunk(scene.film(), side), null);
        return new Stage(name, CompiledScene.of(scene), framing.applyTo(scene.film()));
    }

    static Renderer<?> path(Methods methods, Backend backend, Stage stage) {
        return Renderer.controlled(
                methods.find(Methods.PATH, backend), Map.of(), stage.scene().source());
    }
}
