package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.render.Budget;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that make one run: where it runs, and for how long. */
final class WorkOptions {
    @Option(names = "--backend", paramLabel = "B", description = "cpu (default) or gpu.")
    private Backend backend = Backend.CPU;

    @Option(names = "--spp", paramLabel = "N", description = "Steps, such as samples per pixel (default: the scene's).")
    private @Nullable Integer steps;

    @Option(names = "--time", paramLabel = "T", description = "Work for this long instead, such as 10s or 2m.")
    private Budget.@Nullable Time time;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the random stream (default: 0).")
    private long seed;

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    Backend backend() {
        return backend;
    }

    /** Empty if the scene is to decide. Checks the other options too, so it comes before any loading. */
    Optional<Budget> budget() {
        require(steps == null || time == null, "give --spp or --time, not both");
        var _ = threads.count();
        var _ = Seed.of(seed);
        return Optional.ofNullable(steps != null ? new Budget.Steps(steps) : time);
    }

    Job job(CompiledScene scene, Film film) {
        return Job.of(scene, film, Seed.of(seed)).withThreads(threads.count());
    }
}
