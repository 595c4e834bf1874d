package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.external.CommandTemplate;
import org.twinlux.core.image.Image;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.CheckFailedException;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.verify.Check;
import org.twinlux.experiments.verify.Checks;
import org.twinlux.experiments.verify.CommandSource;
import org.twinlux.experiments.verify.Evidence;
import org.twinlux.experiments.verify.OutsideImages;
import org.twinlux.experiments.verify.Plan;
import org.twinlux.experiments.verify.Result;
import org.twinlux.experiments.verify.Stage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = {
            "Tests whether a method's twins agree, or another renderer with ours.",
            "%nIt samples until the bias is shown to be under or over the tolerance, for up to 60s a scene. The"
                    + " tolerances are 0.05%% and 1%% a tile between twins, and 0.5%% and 3%% with --against. The size"
                    + " is that of the given images, or else the scene's shape within 64 pixels."
        },
        footer = {
            "  twinlux verify                       every method's twins, on the built-in scenes",
            "  twinlux verify room --against-path --method realtime --set denoiser=none --set direct=restir",
            "  twinlux verify scene.xml --against theirs.exr --max-depth 9",
            "  twinlux verify scene.xml --against 'theirs {scene} --seed {seed} --size {width}x{height} -o {output}'",
            "%nExit status: 0 pass, 1 fail, 2 bad input, 3 no Vulkan device, 4 inconclusive."
        })
final class VerifyCommand implements Callable<Integer> {
    private final Methods methods;
    private final Terminal terminal;
    private final Checks checks;

    @Parameters(paramLabel = "SCENE", description = "Scene files or built-in names (default: the built-in suite).")
    private List<String> scenes = new ArrayList<>();

    @Mixin
    private AgainstOptions against = new AgainstOptions();

    @Mixin
    private ToleranceOptions tolerances = new ToleranceOptions();

    @Option(names = "--spp", paramLabel = "N", description = "Steps of one replicate (default: by the image's size).")
    private @Nullable Integer steps;

    @Mixin
    private CheckOptions output;

    @Mixin
    private SceneOptions sceneOptions = new SceneOptions();

    @Mixin
    private MethodOptions methodOptions = new MethodOptions();

    VerifyCommand(Methods methods, Terminal terminal) {
        this.methods = methods;
        this.terminal = terminal;
        checks = new Checks(terminal);
        output = new CheckOptions("verify", terminal);
    }

    @Override
    public Integer call() {
        against.validate();
        output.validate();
        if (against.isPath()) {
            return output.conclude(againstPath());
        }
        if (!against.isGiven()) {
            return output.conclude(twins());
        }
        require(scenes.size() == 1, "--against needs exactly one scene, named before it");
        Method<?> method = methodOptions.find(methods, against.backend());
        var _ = Renderer.device(method);
        Check check = against.command()
                .map(command -> againstCommand(command, method))
                .orElseGet(() -> againstImages(method));
        output.show(check);
        return output.conclude(List.of(check));
    }

    private List<Check> twins() {
        List<String> names = twinnedMethods();
        for (String name : names) {
            for (Backend backend : Backend.values()) {
                var _ = Renderer.device(methodOptions.find(methods, name, backend));
            }
        }
        List<Stage> stages = stages();
        List<Check> done = new ArrayList<>();
        for (Stage stage : stages) {
            Plan plan = plan(Plan.twins(stage.film()), stages.size() * names.size());
            for (String name : names) {
                Renderer<?> gpu = renderer(methods.find(name, Backend.GPU), stage);
                Renderer<?> cpu = renderer(methods.find(name, Backend.CPU), stage);
                done.add(checks.twins(stage, gpu, cpu, plan));
                output.show(done.getLast());
            }
        }
        return done;
    }

    private List<String> twinnedMethods() {
        String asked = methodOptions.name();
        if (asked != null) {
            return List.of(asked);
        }
        List<String> names = new ArrayList<>();
        for (String name : methods.names()) {
            if (!methods.twins(name).getFirst().hasDefaults()) {
                continue;
            }
            if (methods.twins(name).size() > 1) {
                names.add(name);
            } else {
                terminal.note("note: method '" + name + "' has one backend only, so it is left out");
            }
        }
        require(!names.isEmpty(), "no method has two twins to compare");
        return names;
    }

    private List<Check> againstPath() {
        Method<?> method = methodOptions.find(methods, against.backend());
        var _ = Renderer.device(method);
        List<Stage> stages = stages();
        List<Check> done = new ArrayList<>();
        for (Stage stage : stages) {
            Plan plan = plan(Plan.outside(stage.film()), stages.size());
            done.add(checks.againstPath(
                    stage, renderer(method, stage), methods.find(Methods.PATH, against.backend()), plan));
            output.show(done.getLast());
        }
        return done;
    }

    private List<Stage> stages() {
        return (scenes.isEmpty() ? Scenes.suite().keySet() : scenes)
                .stream().map(name -> stage(name, null)).toList();
    }

    private Check againstCommand(CommandTemplate command, Method<?> method) {
        Stage stage = stage(scenes.getFirst(), null);
        Renderer<?> truth = truth(method, stage);
        Plan plan = plan(Plan.outside(stage.film()), 1);
        try (CommandSource source = new CommandSource(command, stage, truth, plan)) {
            Check.Party party = new Check.Party("command", String.join(" ", command.words()));
            return checks.outside(stage, party, new Evidence.Sampled(source), truth, plan);
        }
    }

    private Check againstImages(Method<?> method) {
        AgainstOptions.Given given = against.images();
        Image first = given.images().getFirst();
        Stage stage = stage(scenes.getFirst(), new Framing.Size(first.width(), first.height()));
        Film film = stage.film();
        OutsideImages.requireSize(first, given.files().getFirst(), film.width(), film.height(), "--size");
        Renderer<?> truth = truth(method, stage);
        Plan plan = plan(Plan.outside(film), 1);
        try {
            for (int i = 0; i < given.files().size(); i++) {
                var _ = OutsideImages.requireFinite(
                        given.images().get(i), given.files().get(i));
            }
        } catch (CheckFailedException unfit) {
            Result result = Result.failed(String.valueOf(unfit.getMessage()));
            return Check.of(stage, truth, given.party(), Check.Party.of(truth), plan, result);
        }
        return checks.outside(stage, given.party(), given.evidence(), truth, plan);
    }

    /** The size is the user's, or else this one, or else a small one of the scene's shape. */
    private Stage stage(String name, Framing.@Nullable Size size) {
        Scene scene = sceneOptions.load(name);
        CompiledScene compiled = CompiledScene.of(scene);
        compiled.repairs().forEach(repair -> terminal.note("warning: " + repair));
        Framing.Size usual = size != null ? size : Stage.shrunk(scene.film(), Plan.SIDE);
        return new Stage(
                name, compiled, sceneOptions.framing().applyTo(new Framing(usual, null).applyTo(scene.film())));
    }

    private Renderer<?> renderer(Method<?> method, Stage stage) {
        Map<String, String> settings = new HashMap<>(methodOptions.settings());
        if (scenes.isEmpty()) {
            Scenes.suite().getOrDefault(stage.name(), Map.of()).forEach(settings::putIfAbsent);
        }
        return Renderer.controlled(method, settings, stage.scene().source());
    }

    private Renderer<?> truth(Method<?> method, Stage stage) {
        Renderer<?> truth = renderer(method, stage);
        if (truth.convergence() != Method.Convergence.UNBIASED) {
            terminal.note("warning: method '" + method.name() + "' is not unbiased, so a failure may be its own");
        }
        return truth;
    }

    private Plan plan(Plan usual, int checksInRun) {
        return new Plan(
                tolerances.tolerance(usual.tolerance()),
                tolerances.tiles(usual.tiles()),
                Objects.requireNonNullElse(steps, usual.steps()),
                Objects.requireNonNullElse(output.budget(), usual.budget()),
                output.seed(),
                usual.falseAlarmRate() / checksInRun);
    }
}
