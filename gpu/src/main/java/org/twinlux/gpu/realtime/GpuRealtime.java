package org.twinlux.gpu.realtime;

import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.realtime.RealtimeMethod;
import org.twinlux.core.realtime.RealtimeParameters;
import org.twinlux.core.realtime.RealtimeRun;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.GpuMethod;

/** The real-time frame's Vulkan twin. */
public final class GpuRealtime extends RealtimeMethod implements GpuMethod<RealtimeParameters> {
    @Override
    public Run start(Job job, RealtimeParameters parameters) {
        return new RealtimeRun(job, parameters, first -> new GpuPasses(Device.shared(), first));
    }
}
