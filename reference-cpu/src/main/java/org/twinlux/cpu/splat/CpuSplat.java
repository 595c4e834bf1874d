package org.twinlux.cpu.splat;

import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.splat.SplatMethod;
import org.twinlux.core.splat.SplatParameters;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.cpu.CpuMethod;

/** The splatter's twin that needs no graphics card. */
public final class CpuSplat extends SplatMethod implements CpuMethod<SplatParameters> {
    @Override
    public Run start(Job job, SplatParameters parameters) {
        return new CpuSplatRun(job, SplatPlan.of(job.scene(), job.film(), parameters));
    }
}
