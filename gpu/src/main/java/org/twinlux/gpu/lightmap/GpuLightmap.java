package org.twinlux.gpu.lightmap;

import org.twinlux.core.lightmap.LightmapMethod;
import org.twinlux.core.lightmap.LightmapParameters;
import org.twinlux.core.lightmap.LightmapRun;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.GpuMethod;

/** The baker's interactive twin. */
public final class GpuLightmap extends LightmapMethod implements GpuMethod<LightmapParameters> {
    @Override
    public Run start(Job job, LightmapParameters parameters) {
        return LightmapRun.start(job, parameters, new GpuBaker(Device.shared()));
    }
}
