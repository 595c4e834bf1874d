package org.twinlux.cpu.path;

import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.path.PathMethod;
import org.twinlux.core.path.PathParameters;
import org.twinlux.cpu.CpuMethod;

/** The ground truth. */
public final class CpuPath extends PathMethod implements CpuMethod<PathParameters> {
    @Override
    public Run start(Job job, PathParameters parameters) {
        return new CpuPathRun(job, parameters);
    }
}
