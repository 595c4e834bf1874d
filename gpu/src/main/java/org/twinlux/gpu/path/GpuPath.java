package org.twinlux.gpu.path;

import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.path.PathMethod;
import org.twinlux.core.path.PathParameters;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.GpuMethod;

/** The twin of the ground truth. */
public final class GpuPath extends PathMethod implements GpuMethod<PathParameters> {
    @Override
    public Run start(Job job, PathParameters parameters) {
        return new GpuPathRun(Device.shared(), job, parameters, new Pacing());
    }
}
