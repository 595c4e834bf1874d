package org.twinlux.cpu.splat;

import java.util.List;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.splat.SplatMethod;
import org.twinlux.core.splat.SplatParameters;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.cpu.Workers;

/** The splatter's twin that needs no graphics card. */
public final class CpuSplat extends SplatMethod {
    @Override
    public Backend backend() {
        return Backend.CPU;
    }

    @Override
    public List<String> devices() {
        return Workers.devices();
    }

    @Override
    public Run start(Job job, SplatParameters parameters) {
        return new CpuSplatRun(job, SplatPlan.of(job.scene(), job.film(), parameters));
    }
}
