package org.twinlux.gpu.svgf;

import java.util.ArrayList;
import java.util.List;
import org.twinlux.core.svgf.DenoiserSetup;
import org.twinlux.core.svgf.FilterPlan;
import org.twinlux.core.svgf.Guides;
import org.twinlux.core.svgf.Passes;
import org.twinlux.core.svgf.Step;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Dispatch;
import org.twinlux.gpu.vulkan.Words;

/** Launches a frame's steps in one submission. */
final class GpuPasses implements Passes<GpuFrame, Buffer> {
    private final Device device;
    private final DenoiserSetup setup;
    private final FilterProgram program;
    private final FilterArguments arguments;
    private final List<Buffer> buffers = new ArrayList<>();

    GpuPasses(Device device, FilterPlan plan) {
        this.device = device;
        setup = plan.setup();
        program = new FilterProgram(device, plan);
        arguments = new FilterArguments(plan);
        try {
            plan.outline().forEach(step -> {
                var _ = program.kernel(step);
            });
        } catch (RuntimeException e) {
            program.close();
            throw e;
        }
    }

    @Override
    public Buffer allocate() {
        buffers.add(Buffer.zeroed(device, (long) Float.BYTES * COMPONENTS * setup.pixels()));
        return buffers.getLast();
    }

    @Override
    public float[] read(Buffer buffer) {
        return buffer.readFloats(0, COMPONENTS * setup.pixels());
    }

    @Override
    public void write(Buffer buffer, float[] values) {
        buffer.write(0, values);
    }

    @Override
    public double[] run(GpuFrame frame, Guides<Buffer> guides, Guides<Buffer> old, List<Step<Buffer>> steps) {
        Words block = arguments.of(frame, guides, old);
        return device.run(steps.stream().map(step -> dispatch(step, block)).toList());
    }

    private Dispatch dispatch(Step<Buffer> step, Words block) {
        // A group's rows lie as far apart as its taps do.
        int spacing = step instanceof Step.Blur<Buffer> blur ? 1 << blur.level() : 1;
        int groupsX = Math.ceilDiv(setup.width(), FilterProgram.GROUP_WIDTH);
        int groupsY = Math.ceilDiv(setup.height(), FilterProgram.GROUP_HEIGHT * spacing) * spacing;
        return program.kernel(step).dispatch(block, groupsX, groupsY).push(arguments.of(step));
    }

    @Override
    public void close() {
        program.close();
        buffers.forEach(Buffer::close);
    }
}
