package org.twinlux.gpu.realtime;

import java.util.List;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.realtime.RealtimeMethod;
import org.twinlux.core.realtime.RealtimeParameters;
import org.twinlux.core.realtime.RealtimeRun;
import org.twinlux.gpu.vulkan.Device;

/** The real-time frame's Vulkan twin. */
public final class GpuRealtime extends RealtimeMethod {
    @Override
    public Backend backend() {
        return Backend.GPU;
    }

    @Override
    public List<String> devices() {
        return Device.names();
    }

    @Override
    public Run start(Job job, RealtimeParameters parameters) {
        return new RealtimeRun(job, parameters, first -> new GpuPasses(Device.shared(), first));
    }
}
