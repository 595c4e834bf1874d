package org.twinlux.cpu.path;

import java.util.List;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.path.PathMethod;
import org.twinlux.core.path.PathParameters;
import org.twinlux.cpu.Workers;

/** The ground truth. */
public final class CpuPath extends PathMethod {
    @Override
    public Backend backend() {
        return Backend.CPU;
    }

    @Override
    public List<String> devices() {
        return Workers.devices();
    }

    @Override
    public Run start(Job job, PathParameters parameters) {
        return new CpuPathRun(job, parameters);
    }
}
