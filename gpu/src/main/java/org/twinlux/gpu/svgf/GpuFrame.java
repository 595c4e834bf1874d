package org.twinlux.gpu.svgf;

import java.lang.foreign.MemorySegment;
import java.util.function.BiConsumer;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/** A denoiser's input on the device: each {@link FramePlane} in one buffer, which {@code svgf/frame.glsl} reaches. */
public final class GpuFrame implements AutoCloseable {
    private final int width;
    private final int height;
    private final Buffer planes;

    /** It starts as zeros. */
    public GpuFrame(Device device, int width, int height) {
        this.width = width;
        this.height = height;
        planes = Buffer.zeroed(device, (long) Float.BYTES * FramePlane.COUNT * width * height);
    }

    /** Adds what {@code svgf/frame.glsl} needs: {@code FRAME_DEPTH} and so on. */
    public static void define(Defines defines) {
        for (FramePlane plane : FramePlane.values()) {
            defines.set("FRAME_" + plane.name(), plane.first());
        }
    }

    /** Adds the shader's {@code NoisyFrame}. */
    public void addTo(Words arguments) {
        arguments.add(planes).add(width).add(height);
    }

    public NoisyFrame read() {
        NoisyFrame frame = new NoisyFrame(width, height);
        eachPlane(frame, planes::read);
        return frame;
    }

    public void write(NoisyFrame frame) {
        eachPlane(frame, planes::write);
    }

    private static void eachPlane(NoisyFrame frame, BiConsumer<Long, MemorySegment> copy) {
        for (FramePlane plane : FramePlane.values()) {
            for (int component = 0; component < plane.components(); component++) {
                MemorySegment values = MemorySegment.ofArray(frame.plane(plane, component));
                copy.accept((plane.first() + component) * values.byteSize(), values);
            }
        }
    }

    @Override
    public void close() {
        planes.close();
    }
}
