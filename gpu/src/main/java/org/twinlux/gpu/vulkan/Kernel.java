package org.twinlux.gpu.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import java.util.Map;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * A compute shader, ready to run. Its arguments are one uniform block, {@code layout(binding = 0, scalar)}, and
 * optionally push constants.
 */
public final class Kernel implements AutoCloseable {
    private final Lifetime lifetime;
    private final long pipeline;

    private Kernel(Pipeline pipeline, Lifetime lifetime) {
        this.pipeline = pipeline.handle;
        this.lifetime = lifetime;
    }

    /**
     * Compiles a resource. Its path, like that of every {@code #include}, starts at {@code /org/twinlux/gpu/shaders/}.
     * No file is included twice.
     *
     * @throws org.twinlux.core.InputException with the file and line, if the compiler has an error or a warning
     */
    public static Kernel compile(Device device, String path, Map<String, String> defines) {
        return compile(device, path, defines, Map.of());
    }

    /** The same, with the texts of some included files given by their paths, as for a user's own. */
    public static Kernel compile(Device device, String path, Map<String, String> defines, Map<String, String> texts) {
        Shaders.Code code = Shaders.code(path, defines, texts);
        return Lifetime.build(lifetime -> new Kernel(Pipeline.borrow(device, path, code, lifetime), lifetime));
    }

    /**
     * A row of any number of work groups. Long rows are folded and rounded up, so the shader takes its place from
     * {@code invocationIndex()} or {@code groupIndex()} in {@code vulkan/kernel.glsl}, and ignores those past the end.
     */
    public Dispatch dispatch(Words arguments, int groups) {
        int rows = Math.max(1, Math.ceilDiv(groups, Dispatch.MAX_GROUPS));
        return dispatch(arguments, Math.ceilDiv(groups, rows), rows);
    }

    /** A grid of work groups, at most 65,535 each way. */
    public Dispatch dispatch(Words arguments, int groupsX, int groupsY) {
        return new Dispatch(this, arguments.toArray(), new int[0], groupsX, groupsY);
    }

    void bind(VkCommandBuffer recording) {
        lifetime.use(() -> vkCmdBindPipeline(recording, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline));
    }

    @Override
    public void close() {
        lifetime.close();
    }
}
