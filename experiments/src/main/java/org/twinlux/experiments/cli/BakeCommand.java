package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.twinlux.core.InputException;
import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.atlas.Baked;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.BakeFolder;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.render.Stepper;
import org.twinlux.experiments.text.Numbers;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "bake",
        description = "Bakes a whole scene's light map and irradiance volume, and writes them with a glTF model.",
        footer = {
            "  twinlux bake hall-small -o baked --spp 16",
            "  twinlux bake level.glb -o baked --backend gpu --time 1m --set texels=2000000 --set padding=2"
        })
final class BakeCommand implements Runnable {
    private static final String LIGHTMAP = "lightmap";

    /** An engine's camera may go anywhere, it has no area lights, and its light map stands still. */
    private static final Map<String, String> DEFAULTS =
            Map.of("view-priority", "false", "view-samples", "1", "bake-emitters", "true", "animated", "false");

    private final Methods methods;
    private final Terminal terminal;

    @CommandLine.Parameters(paramLabel = "SCENE", description = "A scene file, or the name of a built-in scene.")
    private String sceneName = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder for the light map, the volume and the model.")
    private Path output = Path.of("");

    @Mixin
    private WorkOptions work = new WorkOptions();

    @Mixin
    private SceneOptions sceneOptions = new SceneOptions();

    @Mixin
    private MethodOptions methodOptions = new MethodOptions();

    BakeCommand(Methods methods, Terminal terminal) {
        this.methods = methods;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Optional<Budget> asked = work.budget();
        BakeFolder folder = BakeFolder.at(output, sceneName);
        Method<?> method =
                methodOptions.find(methods, Objects.requireNonNullElse(methodOptions.name(), LIGHTMAP), work.backend());
        Map<String, String> settings = methodOptions.settings();
        Parameters.fields(method.parameters()).stream()
                .map(Parameters.Field::name)
                .filter(DEFAULTS::containsKey)
                .forEach(name -> settings.computeIfAbsent(name, DEFAULTS::get));

        Scene scene = sceneOptions.load(sceneName);
        CompiledScene compiled = CompiledScene.of(scene);
        compiled.repairs().forEach(repair -> terminal.note("warning: " + repair));
        Renderer<?> renderer = Renderer.of(method, settings, scene);
        long began = System.nanoTime();
        try (Run run = renderer.start(work.job(compiled, sceneOptions.film(scene)))) {
            if (!(run instanceof Baked baked)) {
                throw new InputException("the method '" + method.name() + "' makes no light maps; 'lightmap' does");
            }
            require(baked.atlas().texels() > 0, "%s has no surfaces to bake", sceneName);
            terminal.note("unwrapped and prepared in " + Numbers.duration(1e-9 * (System.nanoTime() - began)));
            baked.atlas().notes().forEach(note -> terminal.note("note: " + note));
            try (Progress.Task task = terminal.begin("Baking")) {
                new Stepper(run).spend(asked.orElse(new Budget.Steps(scene.samplesPerPixel())), task);
            }
            folder.write(baked, renderer, run);
            summarise(baked.atlas(), renderer, run);
        }
    }

    private void summarise(Atlas atlas, Renderer<?> renderer, Run run) {
        if (run.nonFinite().count() > 0) {
            terminal.note("warning: " + NonFiniteSamples.describe(run.nonFinite()) + ". They count as black.");
        }
        terminal.out()
                .printf(
                        "%s: %d texels in %dx%d, %s in %s on %s%n",
                        output,
                        atlas.texels(),
                        atlas.width(),
                        atlas.height(),
                        renderer.steps(run.steps()),
                        Numbers.duration(run.cost().seconds()),
                        run.device());
    }
}
