package org.twinlux.experiments.runner;

import java.util.HashMap;
import java.util.Map;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.render.Stepper;
import org.twinlux.experiments.study.Shot;

/** Measures the seconds that a step takes on this machine, by brief trial runs. */
final class Paces {
    private static final double TRIAL_SECONDS = 0.1;

    /** After this long, a method is tried only once on each scene. */
    private static final long PATIENCE_NANOS = 15_000_000_000L;

    private final Ledger ledger;
    private final WarmUp warmUp;
    private final long start = System.nanoTime();
    private final Map<Shot, Job> jobs = new HashMap<>();
    private final Map<Object, Double> known = new HashMap<>();

    Paces(Workspace workspace) {
        ledger = workspace.ledger();
        warmUp = new WarmUp(workspace.study().warmUp());
    }

    /** NaN if the device is on other machines alone. */
    double of(Renderer<?> renderer, Shot shot) {
        Method<?> method = renderer.method();
        Double pace = known.get(renderer);
        if (pace == null && System.nanoTime() - start > PATIENCE_NANOS) {
            pace = known.get(method);
        }
        if (pace == null) {
            pace = method.devices().isEmpty() ? Double.NaN : measure(renderer, shot);
            known.put(renderer, pace);
            known.putIfAbsent(method, pace);
        }
        return pace;
    }

    void nextScene() {
        jobs.clear();
        known.clear();
    }

    private double measure(Renderer<?> renderer, Shot shot) {
        try (Run run = renderer.start(jobs.computeIfAbsent(shot, _ -> Jobs.compile(ledger, shot)))) {
            Stepper stepper = new Stepper(run);
            warmUp.run(renderer.method(), run, stepper);
            // Even a study without warm-up loads its classes only once.
            stepper.spend(new Budget.Time(TRIAL_SECONDS), _ -> {});
            run.restart(Seed.of(0));
            stepper.spend(new Budget.Time(TRIAL_SECONDS), _ -> {});
            return run.cost().seconds() / run.steps();
        }
    }
}
