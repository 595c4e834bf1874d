package org.twinlux.gpu.path;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.twinlux.core.method.Job;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PathRun;
import org.twinlux.core.path.PixelSums;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Device;

/** A run that sums camera paths on the device. */
public abstract class CameraRun extends PathRun {
    final SlotSums slots;

    private final String deviceName;

    protected CameraRun(Device device, Job job, PathParameters paths, int slotsPerPixel) {
        super(job, paths);
        deviceName = device.name();
        slots = new SlotSums(device, job.film(), job.allLayers(), slotsPerPixel);
    }

    /** The {@code SlotSums} of {@code path/pixel_sums.glsl}. */
    protected final Buffer sumsBuffer() {
        return slots.buffer;
    }

    @Override
    protected final PixelSums sums() {
        return slots.read(steps());
    }

    @Override
    protected final PixelSums colorSums() {
        return slots.readColor(steps());
    }

    @Override
    protected final void clear() {
        slots.buffer.clear();
    }

    @Override
    protected final long ownBytes() {
        return slots.buffer.size();
    }

    @Override
    protected final void saveOwn(ByteBuffer to) {
        slots.buffer.read(0, MemorySegment.ofBuffer(to));
    }

    @Override
    protected final void restoreOwn(ByteBuffer from) {
        requireOwnBytes(from);
        slots.buffer.write(0, MemorySegment.ofBuffer(from));
    }

    @Override
    public final String device() {
        return deviceName;
    }

    @Override
    public void close() {
        slots.buffer.close();
    }
}
