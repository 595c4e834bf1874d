package org.twinlux.experiments.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.golden.GoldenCheck;
import org.twinlux.experiments.golden.GoldenFolder;
import org.twinlux.experiments.golden.GoldenUpdate;
import org.twinlux.experiments.golden.Recipe;
import org.twinlux.experiments.golden.Selection;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.render.Methods;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "golden",
        description = "Checks the twins against stored images, or stores new ones.",
        footer = {
            "  twinlux golden check                 from the root of the checkout",
            "  twinlux golden update scene.xml --dir goldens",
            "  twinlux golden check --dir goldens --backend cpu",
            "%nExit status: 0 pass, 1 fail, missing or stale, 2 bad input, 3 no Vulkan device, 4 inconclusive."
        })
record GoldenCommand(Methods methods, Terminal terminal) {
    CommandLine withSubcommands() {
        return new CommandLine(this)
                .addSubcommand(new CheckCommand(methods, terminal))
                .addSubcommand(new UpdateCommand(methods, terminal));
    }

    /** Which goldens a subcommand works on. */
    static final class Goldens {
        @Parameters(paramLabel = "SCENE", description = "Scene files or built-in names (default: all of the folder's).")
        private List<String> scenes = new ArrayList<>();

        @Option(names = "--dir", paramLabel = "DIR", description = "The goldens' folder (default: ${DEFAULT-VALUE}).")
        private Path folder = Path.of("golden-images", "goldens");

        @Mixin
        private MethodOptions methodOptions = new MethodOptions();

        Selection selection() {
            return new Selection(scenes, methodOptions.name());
        }
    }

    @Command(name = "check", description = "Renders each golden's scene on both backends, and tests it for bias.")
    static final class CheckCommand implements Callable<Integer> {
        private final Methods methods;
        private final Terminal terminal;

        @Mixin
        private Goldens goldens = new Goldens();

        @Option(names = "--backend", paramLabel = "B", description = "Only cpu, or only gpu.")
        private @Nullable Backend backend;

        @Mixin
        private CheckOptions output;

        CheckCommand(Methods methods, Terminal terminal) {
            this.methods = methods;
            this.terminal = terminal;
            output = new CheckOptions("golden check", terminal);
        }

        @Override
        public Integer call() {
            output.validate();
            var options =
                    new GoldenCheck.Options(backend, goldens.methodOptions.settings(), output.budget(), output.seed());
            return output.conclude(new GoldenCheck(new GoldenFolder(goldens.folder), methods, terminal)
                    .run(goldens.selection(), options, output::show));
        }
    }

    @Command(name = "update", description = "Renders goldens anew. Each keeps the options that it was last given.")
    static final class UpdateCommand implements Runnable {
        private final Methods methods;
        private final Terminal terminal;

        @Mixin
        private Goldens goldens = new Goldens();

        @Option(names = "--replicates", paramLabel = "N", description = "How many a golden averages (at first: 128).")
        private @Nullable Integer replicates;

        @Option(names = "--spp", paramLabel = "N", description = "Steps of one replicate (at first: by the size).")
        private @Nullable Integer steps;

        @Mixin
        private ToleranceOptions tolerances = new ToleranceOptions();

        @Mixin
        private SceneOptions sceneOptions = new SceneOptions();

        UpdateCommand(Methods methods, Terminal terminal) {
            this.methods = methods;
            this.terminal = terminal;
        }

        @Override
        public void run() {
            new GoldenUpdate(new GoldenFolder(goldens.folder), methods, terminal)
                    .run(goldens.selection(), this::changed, replicates, terminal.out()::println);
        }

        private Recipe changed(Recipe old) {
            Framing.Size size = sceneOptions.framing().size();
            var filter = sceneOptions.framing().filter();
            return new Recipe(
                    old.scene(),
                    old.method(),
                    Recipe.merged(old.variables(), sceneOptions.variables()),
                    Recipe.merged(old.settings(), goldens.methodOptions.settings()),
                    size == null ? old.size() : size.width() + "x" + size.height(),
                    filter == null ? old.filter() : Framing.name(filter),
                    steps == null ? old.spp() : new Budget.Steps(steps).steps(),
                    tolerances.tolerance(old.tolerance()),
                    tolerances.tiles(old.tiles()));
        }
    }
}
