package org.twinlux.gpu.lightmap;

import java.util.List;
import org.twinlux.core.lightmap.LightmapMethod;
import org.twinlux.core.lightmap.LightmapParameters;
import org.twinlux.core.lightmap.LightmapRun;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.gpu.vulkan.Device;

/** The baker's interactive twin. */
public final class GpuLightmap extends LightmapMethod {
    @Override
    public Backend backend() {
        return Backend.GPU;
    }

    @Override
    public List<String> devices() {
        return Device.names();
    }

    @Override
    public Run start(Job job, LightmapParameters parameters) {
        return LightmapRun.start(job, parameters, new GpuBaker(Device.shared()));
    }
}
