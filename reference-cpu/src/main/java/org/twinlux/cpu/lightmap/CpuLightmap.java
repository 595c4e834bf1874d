package org.twinlux.cpu.lightmap;

import java.util.List;
import org.twinlux.core.lightmap.LightmapMethod;
import org.twinlux.core.lightmap.LightmapParameters;
import org.twinlux.core.lightmap.LightmapRun;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.cpu.Workers;

/** The baker's twin that needs no graphics card. */
public final class CpuLightmap extends LightmapMethod {
    @Override
    public Backend backend() {
        return Backend.CPU;
    }

    @Override
    public List<String> devices() {
        return Workers.devices();
    }

    @Override
    public Run start(Job job, LightmapParameters parameters) {
        return LightmapRun.start(job, parameters, new CpuBaker(job.threads()));
    }
}
