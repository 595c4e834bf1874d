package org.twinlux.gpu.scene;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Cdf;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/** A scene on the device. The one that was closed last stays there until another comes, for the next run of it. */
public final class GpuScene implements AutoCloseable {
    private static final AtomicReference<@Nullable SceneBuffers> IDLE = new AtomicReference<>();

    private final SceneBuffers buffers;
    private boolean closed;

    /**
     * Uploads the scene, and adds to {@code defines} all that its shaders need in any frame. If they have {@code
     * MIPS}, textures get theirs.
     *
     * @param distributions a kernel's own, which share the scene's table of sums
     */
    public GpuScene(Device device, CompiledScene scene, List<Cdf> distributions, Defines defines) {
        boolean mips = defines.has("MIPS");
        SceneBuffers idle = IDLE.getAndSet(null);
        if (idle != null && idle.mips == mips && idle.canShow(scene, distributions)) {
            buffers = idle;
            buffers.update(scene, distributions);
        } else {
            release(idle);
            buffers = new SceneBuffers(device, scene, distributions, mips);
        }
        defines.setAll(buffers.defines);
    }

    /**
     * Brings the buffers to another frame of the same scene, writing only the placements, their tree and the light
     * tables. Kernels stay valid, but need new {@link #arguments}.
     *
     * @param distributions of the same sizes as before
     * @return the number of bytes that were written
     */
    @CanIgnoreReturnValue
    public long update(CompiledScene frame, List<Cdf> distributions) {
        return buffers.update(frame, distributions);
    }

    /** The start of a kernel's arguments: the {@code Scene}, then a {@code Cdf} for each of its own distributions. */
    public Words arguments() {
        return buffers.arguments();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            release(IDLE.getAndSet(buffers));
        }
    }

    private static void release(@Nullable SceneBuffers unused) {
        if (unused != null) {
            unused.close();
        }
    }
}
