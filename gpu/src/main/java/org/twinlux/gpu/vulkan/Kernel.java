package org.twinlux.gpu.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/**
 * A compute shader, ready to run. Its arguments are one uniform block, {@code layout(binding = 0, scalar)}, and
 * optionally push constants.
 */
public final class Kernel implements AutoCloseable {
    private final Lifetime lifetime;
    private final long pipeline;

    private Kernel(VkDevice device, long layout, String path, ByteBuffer spirv, Lifetime lifetime) {
        this.lifetime = lifetime;
        try (MemoryStack stack = stackPush()) {
            var moduleInfo =
                    VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(spirv);
            long module = lifetime.create(
                    "the shader " + path,
                    out -> vkCreateShaderModule(device, moduleInfo, null, out),
                    made -> vkDestroyShaderModule(device, made, null));
            var info =
                    VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
            info.stage()
                    .sType$Default()
                    .stage(VK_SHADER_STAGE_COMPUTE_BIT)
                    .module(module)
                    .pName(stack.UTF8("main"));
            pipeline = lifetime.create(
                    "a pipeline for " + path,
                    out -> vkCreateComputePipelines(device, VK_NULL_HANDLE, info, null, out),
                    made -> vkDestroyPipeline(device, made, null));
        }
    }

    /**
     * Compiles a resource. Its path, like that of every {@code #include}, starts at {@code /org/twinlux/gpu/shaders/}.
     * No file is included twice.
     *
     * @throws IllegalArgumentException with the file and line, if the compiler has an error or a warning
     */
    public static Kernel compile(Device device, String path, Map<String, String> defines) {
        ByteBuffer spirv = Shaders.spirv(path, defines);
        return Lifetime.build(lifetime -> new Kernel(device.handle, device.dispatcher.layout(), path, spirv, lifetime));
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
