package org.twinlux.gpu.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** Records and times dispatches. All kernels share one layout and one argument block. Callers hold the lock. */
final class Dispatcher {
    /** Longer lists are split, because the pool of timestamps has a fixed size. */
    static final int PER_SUBMISSION = 128;

    private final VkDevice device;
    private final Commands commands;
    private final Adapter.Clock clock;
    private final long argumentBlock;
    private final long layout;
    private final long[] descriptorSets;
    private final long timestamps;

    Dispatcher(VkDevice device, Commands commands, Adapter.Clock clock, Lifetime lifetime) {
        this.device = device;
        this.commands = commands;
        this.clock = clock;
        argumentBlock = Allocation.create(device, Dispatch.MAX_ARGUMENT_BYTES, Allocation.Place.DEVICE, lifetime)
                .handle();
        try (MemoryStack stack = stackPush()) {
            long setLayout = createSetLayout(device, lifetime, stack);
            layout = createLayout(device, setLayout, lifetime, stack);
            descriptorSets = new long[] {createSet(device, setLayout, lifetime, stack)};
            var write = VkWriteDescriptorSet.calloc(1, stack)
                    .sType$Default()
                    .dstSet(descriptorSets[0])
                    .descriptorType(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)
                    .descriptorCount(1)
                    .pBufferInfo(VkDescriptorBufferInfo.calloc(1, stack)
                            .buffer(argumentBlock)
                            .range(Dispatch.MAX_ARGUMENT_BYTES));
            vkUpdateDescriptorSets(device, write, null);
            var queries = VkQueryPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .queryType(VK_QUERY_TYPE_TIMESTAMP)
                    .queryCount(2 * PER_SUBMISSION);
            timestamps = lifetime.create(
                    "a query pool",
                    out -> vkCreateQueryPool(device, queries, null, out),
                    made -> vkDestroyQueryPool(device, made, null));
        }
    }

    long layout() {
        return layout;
    }

    double[] run(List<Dispatch> dispatches) {
        double[] seconds = new double[dispatches.size()];
        for (int first = 0; first < seconds.length; first += PER_SUBMISSION) {
            List<Dispatch> batch = dispatches.subList(first, Math.min(seconds.length, first + PER_SUBMISSION));
            commands.submit(recording -> record(recording, batch));
            long[] ticks = new long[2 * batch.size()];
            int flags = VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT;
            Results.check(
                    vkGetQueryPoolResults(device, timestamps, 0, ticks.length, ticks, Long.BYTES, flags),
                    "read timestamps");
            for (int i = 0; i < batch.size(); i++) {
                seconds[first + i] = clock.seconds(ticks[2 * i], ticks[2 * i + 1]);
            }
        }
        return seconds;
    }

    private void record(VkCommandBuffer recording, List<Dispatch> batch) {
        vkCmdResetQueryPool(recording, timestamps, 0, 2 * batch.size());
        vkCmdBindDescriptorSets(recording, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, descriptorSets, null);
        int[] loaded = {};
        for (int i = 0; i < batch.size(); i++) {
            Dispatch dispatch = batch.get(i);
            if (i > 0) {
                commands.barrier();
            }
            if (dispatch.arguments().length > 0 && !Arrays.equals(loaded, dispatch.arguments())) {
                loaded = dispatch.arguments();
                vkCmdUpdateBuffer(recording, argumentBlock, 0, loaded);
                commands.barrier();
            }
            dispatch.kernel().bind(recording);
            if (dispatch.pushConstants().length > 0) {
                vkCmdPushConstants(recording, layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, dispatch.pushConstants());
            }
            // At the bottom of the pipe, a timestamp waits for all earlier commands.
            vkCmdWriteTimestamp(recording, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timestamps, 2 * i);
            vkCmdDispatch(recording, dispatch.groupsX(), dispatch.groupsY(), 1);
            vkCmdWriteTimestamp(recording, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timestamps, 2 * i + 1);
        }
    }

    private static long createSetLayout(VkDevice device, Lifetime lifetime, MemoryStack stack) {
        var info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                .sType$Default()
                .pBindings(VkDescriptorSetLayoutBinding.calloc(1, stack)
                        .descriptorType(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)
                        .descriptorCount(1)
                        .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT));
        return lifetime.create(
                "a descriptor set layout",
                out -> vkCreateDescriptorSetLayout(device, info, null, out),
                made -> vkDestroyDescriptorSetLayout(device, made, null));
    }

    private static long createLayout(VkDevice device, long setLayout, Lifetime lifetime, MemoryStack stack) {
        var info = VkPipelineLayoutCreateInfo.calloc(stack)
                .sType$Default()
                .pSetLayouts(stack.longs(setLayout))
                .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                        .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT)
                        .size(Dispatch.MAX_PUSH_BYTES));
        return lifetime.create(
                "a pipeline layout",
                out -> vkCreatePipelineLayout(device, info, null, out),
                made -> vkDestroyPipelineLayout(device, made, null));
    }

    private static long createSet(VkDevice device, long setLayout, Lifetime lifetime, MemoryStack stack) {
        var poolInfo = VkDescriptorPoolCreateInfo.calloc(stack)
                .sType$Default()
                .maxSets(1)
                .pPoolSizes(VkDescriptorPoolSize.calloc(1, stack)
                        .type(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)
                        .descriptorCount(1));
        long pool = lifetime.create(
                "a descriptor pool",
                out -> vkCreateDescriptorPool(device, poolInfo, null, out),
                made -> vkDestroyDescriptorPool(device, made, null));
        var info = VkDescriptorSetAllocateInfo.calloc(stack)
                .sType$Default()
                .descriptorPool(pool)
                .pSetLayouts(stack.longs(setLayout));
        LongBuffer set = stack.callocLong(1);
        Results.check(vkAllocateDescriptorSets(device, info, set), "create a descriptor set");
        return set.get(0);
    }
}
