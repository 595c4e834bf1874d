package org.twinlux.gpu.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRAccelerationStructure.VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR;
import static org.lwjgl.vulkan.VK12.*;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferDeviceAddressInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryAllocateFlagsInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.twinlux.core.MachineException;

/**
 * A Vulkan buffer with memory of its own.
 *
 * @param mapped the host's view of it, or null if it is device-local
 */
record Allocation(long handle, long address, @Nullable MemorySegment mapped) {
    private static final int USAGE = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
            | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
            | VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT
            | VK_BUFFER_USAGE_TRANSFER_SRC_BIT
            | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

    private static final int TREE_USAGE = VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR
            | VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR;

    enum Place {
        DEVICE(VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, 0),
        // The host reads uncached memory very slowly.
        HOST(
                VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
                VK_MEMORY_PROPERTY_HOST_CACHED_BIT);

        private final int required;
        private final int preferred;

        Place(int required, int preferred) {
            this.required = required;
            this.preferred = preferred;
        }
    }

    static Allocation create(VkDevice device, long size, Place place, Lifetime lifetime) {
        try (MemoryStack stack = stackPush()) {
            String what = "a buffer of " + mebibytes(size);
            int usage = USAGE | (device.getCapabilities().VK_KHR_acceleration_structure ? TREE_USAGE : 0);
            var info =
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage);
            long buffer = lifetime.create(
                    what, out -> vkCreateBuffer(device, info, null, out), made -> vkDestroyBuffer(device, made, null));
            var needs = VkMemoryRequirements.calloc(stack);
            vkGetBufferMemoryRequirements(device, buffer, needs);
            var memoryInfo = VkMemoryAllocateInfo.calloc(stack)
                    .sType$Default()
                    .allocationSize(needs.size())
                    .memoryTypeIndex(memoryType(device, needs, place, stack))
                    .pNext(VkMemoryAllocateFlagsInfo.calloc(stack)
                            .sType$Default()
                            .flags(VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT));
            long memory = lifetime.create(
                    what,
                    out -> vkAllocateMemory(device, memoryInfo, null, out),
                    made -> vkFreeMemory(device, made, null));
            Results.check(vkBindBufferMemory(device, buffer, memory, 0), "bind " + what);
            long address = vkGetBufferDeviceAddress(
                    device,
                    VkBufferDeviceAddressInfo.calloc(stack).sType$Default().buffer(buffer));
            return new Allocation(buffer, address, place == Place.HOST ? map(device, memory, size, stack) : null);
        }
    }

    static String mebibytes(long bytes) {
        return Math.ceilDiv(bytes, 1 << 20) + " MiB";
    }

    private static MemorySegment map(VkDevice device, long memory, long size, MemoryStack stack) {
        PointerBuffer pointer = stack.callocPointer(1);
        Results.check(vkMapMemory(device, memory, 0, size, 0, pointer), "map a buffer");
        return MemorySegment.ofBuffer(MemoryUtil.memByteBuffer(pointer.get(0), Math.toIntExact(size)));
    }

    private static int memoryType(VkDevice device, VkMemoryRequirements needs, Place place, MemoryStack stack) {
        var memory = VkPhysicalDeviceMemoryProperties.calloc(stack);
        vkGetPhysicalDeviceMemoryProperties(device.getPhysicalDevice(), memory);
        for (int flags : new int[] {place.required | place.preferred, place.required}) {
            for (int i = 0; i < memory.memoryTypeCount(); i++) {
                var type = memory.memoryTypes(i);
                if ((needs.memoryTypeBits() & (1 << i)) != 0
                        && (type.propertyFlags() & flags) == flags
                        && memory.memoryHeaps(type.heapIndex()).size() >= needs.size()) {
                    return i;
                }
            }
        }
        throw new MachineException(
                "the Vulkan device has too little memory for a buffer of " + mebibytes(needs.size()));
    }
}
