package org.twinlux.gpu.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/** The driver's form of a shader. Kernels of equal code share one, and it outlives them for the next run to use. */
final class Pipeline {
    private static final int MOST_IDLE = 64;

    /** By the code's key, the latest last. The lock of {@link Lifetime} guards it. */
    private static final SequencedMap<String, Pipeline> KEPT = new LinkedHashMap<>();

    final long handle;

    private final Lifetime lifetime;
    private int users;

    private Pipeline(VkDevice device, long layout, String path, ByteBuffer spirv, Lifetime lifetime) {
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
            handle = lifetime.create(
                    "a pipeline for " + path,
                    out -> vkCreateComputePipelines(device, VK_NULL_HANDLE, info, null, out),
                    made -> vkDestroyPipeline(device, made, null));
        }
    }

    /** It is valid until {@code user} is closed. The caller holds the lock. */
    static Pipeline borrow(Device device, String path, Shaders.Code code, Lifetime user) {
        Pipeline pipeline = KEPT.containsKey(code.key())
                ? KEPT.get(code.key())
                : Lifetime.build(
                        own -> new Pipeline(device.handle, device.dispatcher.layout(), path, code.spirv(), own));
        KEPT.putLast(code.key(), pipeline);
        pipeline.users++;
        user.onClose(() -> pipeline.users--);
        List<Pipeline> idle =
                KEPT.values().stream().filter(kept -> kept.users == 0).toList();
        for (Pipeline oldest : idle.subList(0, Math.max(idle.size() - MOST_IDLE, 0))) {
            KEPT.values().remove(oldest);
            oldest.lifetime.close();
        }
        return pipeline;
    }
}
