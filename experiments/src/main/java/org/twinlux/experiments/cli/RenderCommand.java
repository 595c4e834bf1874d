package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.render.Outputs;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.render.Stepper;
import org.twinlux.experiments.text.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "render",
        description = "Renders one image.",
        footer = {
            "  twinlux render room -o room.png --spp 64",
            "  twinlux render scene.xml -o out.exr --backend gpu --time 10s --set direct=light"
        })
final class RenderCommand implements Runnable {
    private static final int MAX_THREADS = 4096;

    private final Methods methods;
    private final Terminal terminal;

    @Parameters(paramLabel = "SCENE", description = "A scene file, or the name of a built-in scene.")
    private String sceneName = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The image: .exr (with all layers), .pfm or .png.")
    private Path output = Path.of("");

    @Option(names = "--backend", paramLabel = "B", description = "cpu (default) or gpu.")
    private Backend backend = Backend.CPU;

    @Option(names = "--spp", paramLabel = "N", description = "Steps, such as samples per pixel (default: the scene's).")
    private @Nullable Integer steps;

    @Option(names = "--time", paramLabel = "T", description = "Render for this long instead, such as 10s or 2m.")
    private Budget.@Nullable Time time;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the random stream (default: 0).")
    private long seed;

    @Option(names = "--threads", paramLabel = "N", description = "CPU threads (default: all cores).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private SceneOptions sceneOptions = new SceneOptions();

    @Mixin
    private MethodOptions methodOptions = new MethodOptions();

    RenderCommand(Methods methods, Terminal terminal) {
        this.methods = methods;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        require(steps == null || time == null, "give --spp or --time, not both");
        require(
                threads >= 1 && threads <= MAX_THREADS,
                "--threads lies between 1 and %d, not %d",
                MAX_THREADS,
                threads);
        Budget asked = steps != null ? new Budget.Steps(steps) : time;
        Seed stream = Seed.of(seed);
        boolean layered = ImageFiles.holdsLayers(output);
        Outputs.requireFile(output);
        Method<?> method = methodOptions.find(methods, backend);

        Scene scene = sceneOptions.load(sceneName);
        Film film = sceneOptions.film(scene);
        CompiledScene compiled = CompiledScene.of(scene);
        compiled.repairs().forEach(repair -> terminal.note("warning: " + repair));
        Job job = Job.of(compiled, film, stream).withThreads(threads);
        Renderer<?> renderer = Renderer.of(method, methodOptions.settings(), scene);
        try (Run run = renderer.start(layered ? job.withAllLayers() : job)) {
            try (Progress.Task task = terminal.begin("Rendering")) {
                new Stepper(run).spend(asked != null ? asked : new Budget.Steps(scene.samplesPerPixel()), task);
            }
            Layers layers = run.layers();
            ImageFiles.write(output, layered ? layers : Layers.of(layers.color()));
            summarise(renderer, run, film);
        }
    }

    private void summarise(Renderer<?> renderer, Run run, Film film) {
        if (run.nonFinite().count() > 0) {
            terminal.note("warning: " + NonFiniteSamples.describe(run.nonFinite())
                    + ". They count as black, so the image is unfit as a reference. To see how one came about, give"
                    + " 'twinlux replay' the same options with --pixel X,Y --sample N.");
        }
        Cost cost = run.cost();
        terminal.out()
                .printf(
                        "%s: %dx%d, %s in %s, %s M rays/s on %s%n",
                        output,
                        film.width(),
                        film.height(),
                        renderer.steps(run.steps()),
                        Numbers.duration(cost.seconds()),
                        Numbers.brief(1e-6 * cost.rays() / cost.seconds()),
                        run.device());
    }
}
