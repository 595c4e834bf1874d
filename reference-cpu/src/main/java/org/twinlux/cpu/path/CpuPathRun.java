package org.twinlux.cpu.path;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.guide.GuidedSteps;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Replayable;
import org.twinlux.core.path.PathEntry;
import org.twinlux.core.path.PathParameters;
import org.twinlux.cpu.guide.GuideTrainer;

/** Camera paths that run to their end. */
final class CpuPathRun extends CameraRun implements Replayable {
    private final @Nullable GuidedSteps guided;

    CpuPathRun(Job job, PathParameters parameters) {
        super(job, parameters);
        guided = parameters.guide().guiding()
                ? new GuidedSteps(job, parameters.guide(), GuideTrainer.tracing(setup(), workers()))
                : null;
    }

    @Override
    protected Cost take(int start, int end) {
        return guided == null
                ? trace(setup(), start, end)
                : guided.take(seed(), start, end, (field, from, to) -> trace(setup().guidedBy(field), from, to));
    }

    private Cost trace(PathSetup paths, int start, int end) {
        return traceCamera("trace", paths, seed(), start, end, () -> null);
    }

    @Override
    public List<Fact> replay(int x, int y, int step) {
        PathLog log = new PathLog(true);
        int pixel = pixelOfSample(x, y, step);
        PathSetup paths = guided == null ? setup() : setup().guidedBy(guided.fieldAt(seed(), step));
        new PathTracer(paths, null, log).trace(seed(), pixel, step);
        return PathEntry.decode(log.toArray(), job().scene());
    }
}
