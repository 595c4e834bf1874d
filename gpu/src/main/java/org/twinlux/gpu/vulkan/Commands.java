package org.twinlux.gpu.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

/** The queue, with the one command buffer and fence that every submission reuses. Callers hold the lock. */
final class Commands {
    private static final long NO_TIMEOUT = -1;
    private static final int WORK = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
    private static final int WRITES = VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
    private static final int READS =
            VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_UNIFORM_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT;

    private static final int MOST_DEFERRED = 256;

    private final VkDevice device;
    private final VkQueue queue;
    private final long pool;
    private final VkCommandBuffer buffer;
    private final long fence;
    private final List<Deferred> deferred = new ArrayList<>();

    private record Deferred(long target, Consumer<VkCommandBuffer> recorder) {}

    Commands(VkDevice device, int family, Lifetime lifetime) {
        this.device = device;
        try (MemoryStack stack = stackPush()) {
            PointerBuffer handle = stack.callocPointer(1);
            vkGetDeviceQueue(device, family, 0, handle);
            queue = new VkQueue(handle.get(0), device);
            var poolInfo = VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(family);
            pool = lifetime.create(
                    "a command pool",
                    out -> vkCreateCommandPool(device, poolInfo, null, out),
                    made -> vkDestroyCommandPool(device, made, null));
            var bufferInfo = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .level(VK_COMMAND_BUFFER_LEVEL_PRIMARY)
                    .commandBufferCount(1);
            Results.check(vkAllocateCommandBuffers(device, bufferInfo, handle), "create a command buffer");
            buffer = new VkCommandBuffer(handle.get(0), device);
            var fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
            fence = lifetime.create(
                    "a fence",
                    out -> vkCreateFence(device, fenceInfo, null, out),
                    made -> vkDestroyFence(device, made, null));
        }
    }

    /** Puts a write to a buffer at the head of the next submission, since one of its own would cost far more than it does. */
    void defer(long target, Consumer<VkCommandBuffer> recorder) {
        deferred.add(new Deferred(target, recorder));
        if (deferred.size() == MOST_DEFERRED) {
            submit(_ -> {});
        }
    }

    /** Drops the deferred writes to a buffer that is about to be destroyed. */
    void forget(long target) {
        deferred.removeIf(write -> write.target() == target);
    }

    /** Records, submits and waits. Afterwards the host and later submissions see all that the commands wrote. */
    void submit(Consumer<VkCommandBuffer> recorder) {
        try (MemoryStack stack = stackPush()) {
            Results.check(vkResetCommandPool(device, pool, 0), "reset commands");
            var begin = VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
            Results.check(vkBeginCommandBuffer(buffer, begin), "begin commands");
            for (Deferred write : deferred) {
                write.recorder().accept(buffer);
                barrier(VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, READS | WRITES);
            }
            recorder.accept(buffer);
            barrier(WORK | VK_PIPELINE_STAGE_HOST_BIT, READS | WRITES | VK_ACCESS_HOST_READ_BIT);
            Results.check(vkEndCommandBuffer(buffer), "record commands");
            deferred.clear();
            Results.check(vkResetFences(device, fence), "reset a fence");
            var submit = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(buffer));
            Results.check(vkQueueSubmit(queue, submit, fence), "submit work");
            Results.check(vkWaitForFences(device, fence, true, NO_TIMEOUT), "finish work");
        }
    }

    /** Makes what is recorded next wait for, and see, all that was recorded before. */
    void barrier() {
        barrier(WORK, READS | WRITES);
    }

    private void barrier(int laterStages, int laterAccess) {
        try (MemoryStack stack = stackPush()) {
            var memory = VkMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .srcAccessMask(WRITES)
                    .dstAccessMask(laterAccess);
            vkCmdPipelineBarrier(buffer, WORK, laterStages, 0, memory, null, null);
        }
    }
}
