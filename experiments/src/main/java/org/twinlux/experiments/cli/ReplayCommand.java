package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Replayable;
import org.twinlux.core.method.Replayable.Fact;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.replay.Parting;
import org.twinlux.experiments.replay.Story;
import org.twinlux.experiments.text.Json;
import org.twinlux.experiments.text.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Prints one sample of one pixel bounce by bounce, and where the twins part.",
        footer = {
            "  twinlux replay room --pixel 700,450 --sample 3",
            "  twinlux replay scene.xml --size 64x64 --pixel 10,20 --seed 1 --backend cpu,gpu"
        })
final class ReplayCommand implements Callable<Integer> {
    private final Methods methods;
    private final Terminal terminal;

    @Parameters(paramLabel = "SCENE", description = "A scene file, or the name of a built-in scene.")
    private String sceneName = "";

    @Option(
            names = "--pixel",
            required = true,
            split = ",",
            hideParamSyntax = true,
            paramLabel = "X,Y",
            description = "Counted from 0 at the top left.")
    private List<Integer> pixel = new ArrayList<>();

    @Option(names = "--sample", paramLabel = "N", description = "Counted from 0 (default: 0).")
    private int sample;

    @Option(names = "--seed", paramLabel = "N", description = "As given to render (default: 0).")
    private long seed;

    @Option(names = "--reference", description = "The seed is the number of a reference's replicate.")
    private boolean reference;

    @Option(
            names = "--backend",
            split = ",",
            paramLabel = "B",
            description = "cpu (default), gpu, or cpu,gpu to compare.")
    private List<Backend> backends = new ArrayList<>();

    @Option(
            names = "--tolerance",
            paramLabel = "T",
            description = "The relative difference at which numbers part (default: 0.001).")
    private double tolerance = 1e-3;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private SceneOptions sceneOptions = new SceneOptions();

    @Mixin
    private MethodOptions methodOptions = new MethodOptions();

    ReplayCommand(Methods methods, Terminal terminal) {
        this.methods = methods;
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        require(pixel.size() == 2, "--pixel looks like 320,180");
        require(tolerance >= 0, "--tolerance must not be negative");
        Seed stream = reference ? Seed.reference(Seed.of(seed).key()) : Seed.of(seed);
        List<? extends Method<?>> twins = (backends.isEmpty() ? List.of(Backend.CPU) : backends)
                .stream()
                        .distinct()
                        .map(backend -> methodOptions.find(methods, backend))
                        .toList();
        Scene scene = sceneOptions.load(sceneName);
        Job job = Job.of(CompiledScene.of(scene), sceneOptions.film(scene), stream);
        Map<String, List<Fact>> stories = new LinkedHashMap<>();
        twins.forEach(twin -> stories.put(Names.of(twin.backend()), replay(twin, job)));

        List<List<Fact>> all = List.copyOf(stories.values());
        Optional<Parting> parting = Parting.of(all.getFirst(), all.getLast(), tolerance);
        if (json) {
            Map<String, Object> document = new LinkedHashMap<>(stories);
            parting.ifPresent(found -> document.put("parting", found));
            terminal.out().println(Json.compact(document));
        } else {
            print(stories, parting);
        }
        return parting.isPresent() ? ExitStatus.CHECK_FAILED : 0;
    }

    private List<Fact> replay(Method<?> twin, Job job) {
        try (Run run = Renderer.of(twin, methodOptions.settings(), job.scene().source())
                .start(job)) {
            if (run instanceof Replayable replayable) {
                return replayable.replay(pixel.get(0), pixel.get(1), sample);
            }
            throw new InputException("the method '" + twin.name() + "' cannot replay its samples");
        }
    }

    /** What the twins share is printed once. */
    private void print(Map<String, List<Fact>> stories, Optional<Parting> parting) {
        List<String> names = List.copyOf(stories.keySet());
        List<Fact> first = stories.values().iterator().next();
        int shared = parting.map(Parting::index).orElse(first.size());
        terminal.out().print(Story.of(first.subList(0, shared)));
        if (parting.isPresent()) {
            Parting at = parting.get();
            Table table = new Table();
            table.row("  " + names.getFirst(), at.first().stage(), at.first().name(), Story.value(at.first()));
            table.row("  " + names.getLast(), at.second().stage(), at.second().name(), Story.value(at.second()));
            terminal.out().printf("%nThe twins part here, by a %s:%n%s", at.discrete() ? "choice" : "number", table);
            stories.forEach((name, facts) -> terminal.out()
                    .printf("%nThe rest on the %s:%n%s", name, Story.of(facts.subList(shared, facts.size()))));
        } else if (names.size() > 1) {
            terminal.out().printf("%nThe twins agree throughout; these are the %s's numbers.%n", names.getFirst());
        }
        terminal.out().flush();
    }
}
