package org.twinlux.gpu.path;

import java.util.List;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.path.PathMethod;
import org.twinlux.core.path.PathParameters;
import org.twinlux.gpu.vulkan.Device;

/** The twin of the ground truth. */
public final class GpuPath extends PathMethod {
    @Override
    public Backend backend() {
        return Backend.GPU;
    }

    @Override
    public List<String> devices() {
        return Device.names();
    }

    @Override
    public Run start(Job job, PathParameters parameters) {
        return new GpuPathRun(Device.shared(), job, parameters, new Pacing());
    }
}
