package org.twinlux.gpu.svgf;

import static org.twinlux.core.InputException.require;

import java.nio.FloatBuffer;
import org.twinlux.core.FileBytes;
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
        require((long) FramePlane.COUNT * width * height < FileBytes.MOST, "%dx%d is too large a frame", width, height);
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
        FloatBuffer all = FloatBuffer.wrap(planes.readFloats(0, FramePlane.COUNT * frame.pixels()));
        frame.planes().forEach(all::get);
        return frame;
    }

    public void write(NoisyFrame frame) {
        FloatBuffer all = FloatBuffer.allocate(FramePlane.COUNT * frame.pixels());
        frame.planes().forEach(all::put);
        planes.write(0, all.array());
    }

    @Override
    public void close() {
        planes.close();
    }
}
