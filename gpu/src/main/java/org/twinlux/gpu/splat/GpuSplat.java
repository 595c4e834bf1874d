package org.twinlux.gpu.splat;

import org.twinlux.core.MachineException;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.splat.SplatMethod;
import org.twinlux.core.splat.SplatParameters;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Feature;
import org.twinlux.gpu.vulkan.GpuMethod;

/** The splatter's real-time twin. */
public final class GpuSplat extends SplatMethod implements GpuMethod<SplatParameters> {
    @Override
    public Run start(Job job, SplatParameters parameters) {
        SplatPlan plan = SplatPlan.of(job.scene(), job.film(), parameters);
        Device device = Device.shared();
        if (!device.has(Feature.INT64) || !device.has(Feature.INT64_ATOMICS)) {
            throw new MachineException("splat needs 64-bit atomics, which " + device.name()
                    + " lacks. Use --backend cpu or another device.");
        }
        SplatMemory memory =
                new SplatMemory(device, plan, job.scene().lights().emitters().size());
        SplatProgram program = new SplatProgram(device);
        try {
            return new GpuSplatRun(device, job, plan, memory, program);
        } catch (RuntimeException e) {
            program.close();
            memory.close();
            throw e;
        }
    }
}
