package org.twinlux.gpu.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRAccelerationStructure.VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.VK_BUILD_ACCELERATION_STRUCTURE_MODE_BUILD_KHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.VK_BUILD_ACCELERATION_STRUCTURE_PREFER_FAST_TRACE_BIT_KHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.VK_GEOMETRY_TYPE_INSTANCES_KHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.VK_GEOMETRY_TYPE_TRIANGLES_KHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.VK_INDEX_TYPE_NONE_KHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.vkCmdBuildAccelerationStructuresKHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.vkCreateAccelerationStructureKHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.vkDestroyAccelerationStructureKHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.vkGetAccelerationStructureBuildSizesKHR;
import static org.lwjgl.vulkan.KHRAccelerationStructure.vkGetAccelerationStructureDeviceAddressKHR;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkAccelerationStructureBuildGeometryInfoKHR;
import org.lwjgl.vulkan.VkAccelerationStructureBuildRangeInfoKHR;
import org.lwjgl.vulkan.VkAccelerationStructureBuildSizesInfoKHR;
import org.lwjgl.vulkan.VkAccelerationStructureCreateInfoKHR;
import org.lwjgl.vulkan.VkAccelerationStructureDeviceAddressInfoKHR;
import org.lwjgl.vulkan.VkAccelerationStructureGeometryKHR;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkMemoryBarrier;

/**
 * The driver's trees for ray queries, one for each range of triangles. Each is a bottom level under a top level of its
 * own, which shaders reach by address. They share one buffer, since a driver may allow few allocations.
 */
public final class AccelerationStructures implements AutoCloseable {
    private static final int CORNER_BYTES = 3 * Float.BYTES;
    private static final int INSTANCE_BYTES = 64;

    /** Of a structure's offset, and the most that a driver may ask of scratch memory. */
    private static final int ALIGNMENT = 256;

    public record Range(int first, int count) {}

    /** One structure to build: of triangles, or of the one instance that its data holds. */
    private record Level(boolean top, long data, int count) {}

    private record Sizes(long stored, long scratch) {}

    private final Device device;
    private final Lifetime lifetime;
    private final List<Long> addresses = new ArrayList<>();

    private AccelerationStructures(Device device, Lifetime lifetime) {
        this.device = device;
        this.lifetime = lifetime;
    }

    /** The device must have {@link Feature#RAY_QUERIES}. A triangle is nine floats of {@code corners}. */
    public static AccelerationStructures of(Device device, Words corners, List<Range> ranges) {
        return Lifetime.build(lifetime -> {
            AccelerationStructures structures = new AccelerationStructures(device, lifetime);
            try (Buffer triangles = Buffer.of(device, corners.toArray());
                    Buffer instances = Buffer.zeroed(device, (long) INSTANCE_BYTES * ranges.size())) {
                structures.buildAll(triangles, ranges, instances);
            }
            return structures;
        });
    }

    /** What {@code accelerationStructureEXT} takes, for the nth range. */
    public long address(int range) {
        return addresses.get(range);
    }

    private void buildAll(Buffer triangles, List<Range> ranges, Buffer instances) {
        List<Level> levels = new ArrayList<>();
        for (Range range : ranges) {
            levels.add(new Level(false, triangles.address() + 3L * CORNER_BYTES * range.first(), range.count()));
            levels.add(new Level(true, instances.address() + (long) INSTANCE_BYTES * (levels.size() / 2), 1));
        }
        List<Sizes> sizes = levels.stream().map(this::sizes).toList();
        long stored = sizes.stream().mapToLong(Sizes::stored).sum();
        long storage = Allocation.create(device.handle, Math.max(stored, ALIGNMENT), Allocation.Place.DEVICE, lifetime)
                .handle();
        try (Buffer scratch = Buffer.zeroed(
                device,
                ALIGNMENT + sizes.stream().mapToLong(Sizes::scratch).max().orElse(0))) {
            long offset = 0;
            for (int i = 0; i < levels.size(); i++) {
                long address =
                        build(levels.get(i), storage, offset, sizes.get(i).stored(), aligned(scratch.address()));
                offset += sizes.get(i).stored();
                if (levels.get(i).top()) {
                    addresses.add(address);
                } else {
                    instances.write((long) INSTANCE_BYTES * (i / 2), instanceOf(address));
                }
            }
        }
    }

    /** Unmoved, and seen by every ray. */
    private static int[] instanceOf(long bottomLevel) {
        return new Words()
                .add(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0})
                .add(0xff << 24)
                .add(0)
                .add(bottomLevel)
                .toArray();
    }

    private static long aligned(long bytes) {
        return ALIGNMENT * Math.ceilDiv(bytes, ALIGNMENT);
    }

    private Sizes sizes(Level level) {
        try (MemoryStack stack = stackPush()) {
            var sizes = VkAccelerationStructureBuildSizesInfoKHR.calloc(stack).sType$Default();
            vkGetAccelerationStructureBuildSizesKHR(
                    device.handle,
                    VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR,
                    describe(level, stack).get(0),
                    stack.ints(level.count()),
                    sizes);
            return new Sizes(aligned(sizes.accelerationStructureSize()), sizes.buildScratchSize());
        }
    }

    private long build(Level level, long storage, long offset, long size, long scratch) {
        try (MemoryStack stack = stackPush()) {
            var info = describe(level, stack);
            var creation = VkAccelerationStructureCreateInfoKHR.calloc(stack)
                    .sType$Default()
                    .buffer(storage)
                    .offset(offset)
                    .size(size)
                    .type(info.type());
            long structure = lifetime.create(
                    "an acceleration structure",
                    out -> vkCreateAccelerationStructureKHR(device.handle, creation, null, out),
                    made -> vkDestroyAccelerationStructureKHR(device.handle, made, null));
            info.dstAccelerationStructure(structure).scratchData().deviceAddress(scratch);
            var range = VkAccelerationStructureBuildRangeInfoKHR.calloc(stack).primitiveCount(level.count());
            device.commands.submit(recording -> {
                separate(recording, stack);
                vkCmdBuildAccelerationStructuresKHR(recording, info, stack.pointers(range));
                separate(recording, stack);
            });
            return vkGetAccelerationStructureDeviceAddressKHR(
                    device.handle,
                    VkAccelerationStructureDeviceAddressInfoKHR.calloc(stack)
                            .sType$Default()
                            .accelerationStructure(structure));
        }
    }

    /** The usual barrier knows only of shaders and copies. */
    private static void separate(VkCommandBuffer recording, MemoryStack stack) {
        var memory = VkMemoryBarrier.calloc(1, stack)
                .sType$Default()
                .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
                .dstAccessMask(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT);
        int stages = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        vkCmdPipelineBarrier(recording, stages, stages, 0, memory, null, null);
    }

    private VkAccelerationStructureBuildGeometryInfoKHR.Buffer describe(Level level, MemoryStack stack) {
        var geometry = VkAccelerationStructureGeometryKHR.calloc(1, stack).sType$Default();
        if (level.top()) {
            geometry.geometryType(VK_GEOMETRY_TYPE_INSTANCES_KHR);
            geometry.geometry().instances().sType$Default().data().deviceAddress(level.data());
        } else {
            geometry.geometryType(VK_GEOMETRY_TYPE_TRIANGLES_KHR);
            var triangles = geometry.geometry()
                    .triangles()
                    .sType$Default()
                    .vertexFormat(VK_FORMAT_R32G32B32_SFLOAT)
                    .vertexStride(CORNER_BYTES)
                    .maxVertex(3 * level.count() - 1)
                    .indexType(VK_INDEX_TYPE_NONE_KHR);
            triangles.vertexData().deviceAddress(level.data());
        }
        return VkAccelerationStructureBuildGeometryInfoKHR.calloc(1, stack)
                .sType$Default()
                .type(
                        level.top()
                                ? VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR
                                : VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR)
                .flags(VK_BUILD_ACCELERATION_STRUCTURE_PREFER_FAST_TRACE_BIT_KHR)
                .mode(VK_BUILD_ACCELERATION_STRUCTURE_MODE_BUILD_KHR)
                .geometryCount(1)
                .pGeometries(geometry);
    }

    @Override
    public void close() {
        lifetime.close();
    }
}
