package org.twinlux.cpu.path;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.guide.GuideTraining;
import org.twinlux.core.guide.GuidedSteps;
import org.twinlux.core.guide.Trial;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Replayable;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathEntry;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PixelSums;
import org.twinlux.core.scene.Film;
import org.twinlux.cpu.guide.GuideTrainer;

/** Camera paths that run to their end. */
final class CpuPathRun extends CameraRun implements Replayable, GuidedSteps.Twin {
    private final GuidedSteps steps;

    CpuPathRun(Job job, PathParameters parameters) {
        super(job, parameters);
        steps = new GuidedSteps(job, parameters.guide(), this);
    }

    @Override
    protected Cost take(int start, int end) {
        return steps.take(seed(), start, end);
    }

    @Override
    public Cost take(@Nullable GuideField field, int start, int end) {
        return traceCamera("trace", setup().guidedBy(field), sums(), seed(), start, end, () -> null);
    }

    @Override
    public GuideTraining.Tracing tracing() {
        return GuideTrainer.tracing(setup(), workers());
    }

    @Override
    public Trial render(@Nullable GuideField field, Film film, Seed seed) {
        PixelSums own = PixelSums.zero(film, false);
        Cost cost = traceCamera("trace", setup().onto(film).guidedBy(field), own, seed, 0, Trial.SAMPLES, () -> null);
        return new Trial(own.layers(Trial.SAMPLES), cost);
    }

    @Override
    public List<Fact> replay(int x, int y, int step) {
        PathLog log = new PathLog(true);
        int pixel = pixelOfSample(x, y, step);
        new PathTracer(setup().guidedBy(steps.fieldAt(seed(), step)), null, log).trace(seed(), pixel, step);
        return PathEntry.decode(log.toArray(), job().scene());
    }
}
