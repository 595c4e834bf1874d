package org.twinlux.experiments.verify;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameters;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.render.Renderer;

/** Runs the checks that {@code twinlux verify} offers. */
public record Checks(Progress progress) {
    /** The GPU twin against the CPU twin, on the same seeds. */
    public Check twins(Stage stage, Renderer<?> gpu, Renderer<?> cpu, Plan plan) {
        Tiling tiling = Tiling.of(stage.film(), plan.tiles());
        try (RunSource subject = new RunSource(gpu, stage, plan.steps(), plan::stream);
                RunSource baseline = new RunSource(cpu, stage, plan.steps(), plan::stream)) {
            Result result = decide(stage, Comparison.paired(tiling, subject, baseline), plan);
            return Check.of(stage, cpu, Check.Party.of(gpu), Check.Party.of(cpu), plan, result);
        }
    }

    /** A method against plain {@code path} at the same depth, on frame 0 of the scene as that method sees it. */
    public Check againstPath(Stage stage, Renderer<?> subject, Method<?> path, Plan plan) {
        Stage still = new Stage(stage.name(), stage.scene().frozenAt(0), stage.film());
        Stage framed = still.framedBy(subject.method());
        Map<String, String> depth = new HashMap<>(subject.settings());
        depth.keySet().retainAll(Set.of(Parameters.MAX_DEPTH));
        Renderer<?> truth = Renderer.controlled(path, depth, framed.scene().source());
        try (RunSource source = new RunSource(subject, still, plan.steps(), plan::stream)) {
            Result result = independent(framed, new Evidence.Sampled(source), truth, plan);
            Check.Party plain = new Check.Party("path", "with its defaults, on " + truth.device());
            return Check.of(framed, subject, Check.Party.of(subject), plain, plan, result);
        }
    }

    /** Another renderer's images against ours. */
    public Check outside(Stage stage, Check.Party party, Evidence evidence, Renderer<?> truth, Plan plan) {
        return Check.of(stage, truth, party, Check.Party.of(truth), plan, independent(stage, evidence, truth, plan));
    }

    private Result independent(Stage stage, Evidence evidence, Renderer<?> truth, Plan plan) {
        Tiling tiling = Tiling.of(stage.film(), plan.tiles());
        try (RunSource baseline = new RunSource(truth, stage, plan.steps(), plan::referenceStream)) {
            Comparison comparison = Comparison.independent(tiling, evidence, new Evidence.Sampled(baseline));
            return decide(stage, comparison, plan);
        }
    }

    public Result decide(Stage stage, Comparison comparison, Plan plan) {
        try (Progress.Task task = progress.begin(stage.name())) {
            return SequentialTest.run(comparison, plan, task);
        }
    }
}
