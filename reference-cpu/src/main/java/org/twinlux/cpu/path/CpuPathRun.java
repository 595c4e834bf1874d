package org.twinlux.cpu.path;

import java.util.List;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Replayable;
import org.twinlux.core.path.PathEntry;
import org.twinlux.core.path.PathParameters;

/** Camera paths that run to their end. */
final class CpuPathRun extends CameraRun implements Replayable {
    CpuPathRun(Job job, PathParameters parameters) {
        super(job, parameters);
    }

    @Override
    protected Cost take(int start, int end) {
        return traceCamera("trace", seed(), start, end, () -> null);
    }

    @Override
    public List<Fact> replay(int x, int y, int step) {
        PathLog log = new PathLog(true);
        new PathTracer(setup(), null, log).trace(seed(), pixelOfSample(x, y, step), step);
        return PathEntry.decode(log.toArray(), job().scene());
    }
}
