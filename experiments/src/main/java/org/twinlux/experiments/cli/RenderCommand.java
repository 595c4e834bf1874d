package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Frames;
import org.twinlux.experiments.render.Framing;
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
        description = "Renders one image, or a sequence of frames.",
        footer = {
            "  twinlux render room -o room.png --spp 64",
            "  twinlux render scene.xml -o out.exr --backend gpu --time 10s --set direct=light",
            "  twinlux render svgf-slide -o frames/slide.png --method splat --frames 0..47"
        })
final class RenderCommand implements Runnable {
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

    @Option(
            names = "--frames",
            paramLabel = "A..B",
            description = "Writes FILE-0012.EXT, or fills in ####, for each of these frames; A.. runs to the end.")
    private @Nullable Frames frames;

    @Mixin
    private WorkOptions work = new WorkOptions();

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
        Optional<Budget> asked = work.budget();
        boolean layered = ImageFiles.holdsLayers(output);
        Outputs.requireFile(frames == null ? output : Frames.file(output, frames.first()));
        Method<?> method = methodOptions.find(methods, work.backend());
        require(
                frames == null || asked.isEmpty() || !method.stepsAreFrames(),
                "each step of %s is a frame, so give --frames or else --spp or --time",
                method.name());

        Scene scene = sceneOptions.load(sceneName);
        int last = frames == null ? 0 : frames.lastOf(scene.animation());
        CompiledScene compiled = CompiledScene.of(scene);
        compiled.repairs().forEach(repair -> terminal.note("warning: " + repair));
        Job plain = work.job(compiled, sceneOptions.film(scene));
        Job job = layered ? plain.withAllLayers() : plain;
        Renderer<?> renderer = Renderer.of(method, methodOptions.settings(), scene);
        Budget budget = asked.orElse(new Budget.Steps(scene.samplesPerPixel()));
        noteFrames(scene.animation(), method, last);
        noteFraming(scene.seenBy(scene.camera(), job.film()), method);
        if (frames == null) {
            renderImage(renderer, job, budget, output);
        } else if (method.stepsAreFrames()) {
            renderThrough(renderer, job, frames.first(), last);
        } else {
            for (int frame = frames.first(); frame <= last; frame++) {
                Job frozen = job.frozenAt(frame).withSeed(job.seed().ofFrame(frame));
                renderImage(renderer, frozen, budget, Frames.file(output, frame));
            }
        }
    }

    private void noteFrames(Animation animation, Method<?> method, int last) {
        if (animation.isStill()) {
            return;
        }
        if (frames == null && !method.stepsAreFrames()) {
            terminal.note("note: this is frame 0 of " + animation.frames() + "; --frames chooses others");
        } else if (last >= animation.frames()) {
            terminal.note("note: the scene stands still after frame " + (animation.frames() - 1));
        }
    }

    private void noteFraming(Scene asked, Method<?> method) {
        Scene seen = method.framing(asked);
        if (!seen.film().filter().equals(asked.film().filter())) {
            terminal.note("note: %s samples pixels as --filter %s does, so give its reference that too"
                    .formatted(method.name(), Framing.name(seen.film().filter())));
        }
        if (seen.camera().apertureRadius() != asked.camera().apertureRadius()) {
            terminal.note("note: " + method.name() + " ignores the lens, so everything is in focus");
        }
    }

    private void renderImage(Renderer<?> renderer, Job job, Budget budget, Path file) {
        try (Run run = renderer.start(job)) {
            try (Progress.Task task = terminal.begin("Rendering")) {
                new Stepper(run).spend(budget, task);
            }
            write(run, file);
            warnOfNonFinite(run);
            summarise(
                    file,
                    job.film(),
                    renderer.steps(run.steps()),
                    run.cost().seconds(),
                    run.cost().rays(),
                    run);
        }
    }

    /** From frame 0, so that each frame has its history. */
    private void renderThrough(Renderer<?> renderer, Job job, int first, int last) {
        try (Run run = renderer.start(job)) {
            if (first > 0) {
                try (Progress.Task task = terminal.begin("Leading up")) {
                    new Stepper(run).spend(new Budget.Steps(first), task);
                }
            }
            for (int frame = first; frame <= last; frame++) {
                Cost before = run.cost();
                run.advance(1);
                Path file = Frames.file(output, frame);
                write(run, file);
                double seconds = run.cost().seconds() - before.seconds();
                summarise(
                        file, job.film(), "frame " + frame, seconds, run.cost().rays() - before.rays(), run);
            }
            warnOfNonFinite(run);
        }
    }

    private void write(Run run, Path file) {
        Layers layers = run.layers();
        ImageFiles.write(file, ImageFiles.holdsLayers(file) ? layers : Layers.of(layers.color()));
        Image removed = layers.named().get("removed");
        if (removed != null) {
            double lost = removed.mean().luminance();
            terminal.note("note: the clamp and regularisation removed "
                    + Numbers.brief(100 * lost / (lost + layers.color().mean().luminance())) + "% of the light");
        }
    }

    private void warnOfNonFinite(Run run) {
        if (run.nonFinite().count() > 0) {
            terminal.note("warning: " + NonFiniteSamples.describe(run.nonFinite())
                    + ". They count as black, so the image is unfit as a reference. To see how one came about, give"
                    + " 'twinlux replay' the same options with --pixel X,Y --sample N.");
        }
    }

    private void summarise(Path file, Film film, String work, double seconds, long rays, Run run) {
        String pace = rays > 0 ? ", " + Numbers.brief(1e-6 * rays / seconds) + " M rays/s" : "";
        terminal.out()
                .printf(
                        "%s: %dx%d, %s in %s%s on %s%n",
                        file, film.width(), film.height(), work, Numbers.duration(seconds), pace, run.device());
        terminal.out().flush();
    }
}
