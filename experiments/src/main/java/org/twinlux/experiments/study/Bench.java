package org.twinlux.experiments.study;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.render.Stepper;

/** Times runs on one scene, each after a warm-up. A few stay open, so that the next seed needs no new set-up. */
final class Bench implements AutoCloseable {
    /** Each open run may hold a copy of the scene on the GPU. */
    private static final int MAX_OPEN = 8;

    private final Job job;
    private final WarmUp warmUp;
    private final Set<Renderer<?>> warm = new HashSet<>();
    private final Map<Renderer<?>, Run> open = new HashMap<>();

    record Snapshot(int step, double seconds, Image image) {}

    /** The image at steps 1, 2, 4, ... and at the end. */
    record Timing(List<Snapshot> snapshots, Cost cost, NonFinite nonFinite) {}

    Bench(Job job, WarmUp warmUp) {
        this.job = job;
        this.warmUp = warmUp;
    }

    Timing time(Study.Variant variant, Seed seed, DoubleConsumer progress) {
        Renderer<?> renderer = variant.renderer();
        if (open.containsKey(renderer) || open.size() < MAX_OPEN) {
            return time(variant, open.computeIfAbsent(renderer, _ -> renderer.start(job)), seed, progress);
        }
        try (Run run = renderer.start(job)) {
            return time(variant, run, seed, progress);
        }
    }

    private Timing time(Study.Variant variant, Run run, Seed seed, DoubleConsumer progress) {
        Budget budget = variant.budget();
        Stepper stepper = new Stepper(run);
        if (warm.add(variant.renderer())) {
            warmUp.run(variant.renderer().method(), run, stepper);
        }
        run.restart(seed);
        List<Snapshot> snapshots = new ArrayList<>();
        for (long step = 1; budget.stepsLeft(run) > 0; step *= 2) {
            stepper.advanceTo(Math.clamp(step, 1, Integer.MAX_VALUE), budget, progress);
            snapshots.add(
                    new Snapshot(run.steps(), run.cost().seconds(), run.layers().color()));
        }
        return new Timing(snapshots, run.cost(), run.nonFinite());
    }

    @Override
    public void close() {
        open.values().forEach(Run::close);
    }
}
