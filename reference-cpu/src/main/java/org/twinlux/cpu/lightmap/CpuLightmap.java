package org.twinlux.cpu.lightmap;

import org.twinlux.core.lightmap.LightmapMethod;
import org.twinlux.core.lightmap.LightmapParameters;
import org.twinlux.core.lightmap.LightmapRun;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.cpu.CpuMethod;

/** The baker's twin that needs no graphics card. */
public final class CpuLightmap extends LightmapMethod implements CpuMethod<LightmapParameters> {
    @Override
    public Run start(Job job, LightmapParameters parameters) {
        return LightmapRun.start(job, parameters, new CpuBaker(job.threads()));
    }
}
