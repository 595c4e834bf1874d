package org.twinlux.gpu.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK12.*;

import java.nio.IntBuffer;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan11Properties;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Properties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;
import org.twinlux.core.MachineException;

/**
 * A physical device, before it is opened.
 *
 * @param abilities null if the device falls short of {@link #NEEDS}
 */
record Adapter(
        VkPhysicalDevice handle,
        String name,
        Kind kind,
        @Nullable Abilities abilities) {
    static final String NEEDS =
            "Vulkan 1.2 with bufferDeviceAddress, scalarBlockLayout and a compute queue with timestamps";

    /** In order of preference. */
    enum Kind {
        DISCRETE,
        INTEGRATED,
        VIRTUAL,
        CPU,
        OTHER
    }

    record Abilities(int queueFamily, Clock clock, long largestBuffer, Set<Feature> features) {}

    /** The queue's timestamps, which wrap around after {@code validBits} bits. */
    record Clock(int validBits, double nanosecondsPerTick) {
        double seconds(long start, long end) {
            return ((end - start) & (-1L >>> (Long.SIZE - validBits))) * nanosecondsPerTick * 1e-9;
        }
    }

    static Adapter describe(VkPhysicalDevice handle) {
        try (MemoryStack stack = stackPush()) {
            var basic = VkPhysicalDeviceProperties.calloc(stack);
            vkGetPhysicalDeviceProperties(handle, basic);
            Kind kind = kind(basic.deviceType());
            if (basic.apiVersion() < VK_API_VERSION_1_2) {
                return new Adapter(handle, basic.deviceNameString(), kind, null);
            }
            var v11 = VkPhysicalDeviceVulkan11Properties.calloc(stack).sType$Default();
            var v12 = VkPhysicalDeviceVulkan12Properties.calloc(stack).sType$Default();
            vkGetPhysicalDeviceProperties2(
                    handle,
                    VkPhysicalDeviceProperties2.calloc(stack)
                            .sType$Default()
                            .pNext(v11)
                            .pNext(v12));
            // The two kinds of traversal differ in speed and in the last bits, so each is a device of its own.
            boolean queries = Traversal.on(handle, kind, stack) == Traversal.HARDWARE;
            String name =
                    basic.deviceNameString() + ", driver " + v12.driverInfoString() + (queries ? ", ray queries" : "");
            // Some drivers give the largest unsigned number for "no limit".
            long largest = v11.maxMemoryAllocationSize() < 0 ? Long.MAX_VALUE : v11.maxMemoryAllocationSize();
            return new Adapter(
                    handle, name, kind, abilities(handle, basic.limits().timestampPeriod(), largest, queries, stack));
        }
    }

    /** The position of the name that {@code wish} gives by index or by a part of it, in any case. */
    static int find(List<String> names, String wish) {
        String part = wish.strip().toLowerCase(Locale.ROOT);
        // A single digit is always an index, since it is part of most names. "4090" is part of a name.
        boolean isIndex = part.matches("[0-9]");
        List<String> listed = IntStream.range(0, names.size())
                .mapToObj(i -> i + ": " + names.get(i))
                .toList();
        return IntStream.range(0, names.size())
                .filter(i -> isIndex
                        ? i == Integer.parseInt(part)
                        : names.get(i).toLowerCase(Locale.ROOT).contains(part))
                .findFirst()
                .orElseThrow(() -> new MachineException("TWINLUX_DEVICE=" + wish
                        + " matches no Vulkan device; this machine has " + String.join("; ", listed)));
    }

    Abilities requireAbilities() {
        return Optional.ofNullable(abilities)
                .orElseThrow(() -> new MachineException(
                        name + " lacks " + NEEDS + "; update its driver, or choose another with TWINLUX_DEVICE"));
    }

    private static Kind kind(int type) {
        return switch (type) {
            case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> Kind.DISCRETE;
            case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> Kind.INTEGRATED;
            case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> Kind.VIRTUAL;
            case VK_PHYSICAL_DEVICE_TYPE_CPU -> Kind.CPU;
            default -> Kind.OTHER;
        };
    }

    private static @Nullable Abilities abilities(
            VkPhysicalDevice handle, float period, long largestBuffer, boolean queries, MemoryStack stack) {
        var v12 = VkPhysicalDeviceVulkan12Features.calloc(stack).sType$Default();
        var all = VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(v12);
        vkGetPhysicalDeviceFeatures2(handle, all);
        if (!v12.bufferDeviceAddress() || !v12.scalarBlockLayout()) {
            return null;
        }
        Set<Feature> features = EnumSet.allOf(Feature.class);
        features.removeIf(feature -> !switch (feature) {
            case FLOAT64 -> all.features().shaderFloat64();
            case INT64 -> all.features().shaderInt64();
            case INT64_ATOMICS -> v12.shaderBufferInt64Atomics();
            case RAY_QUERIES -> queries;
        });
        IntBuffer count = stack.ints(0);
        vkGetPhysicalDeviceQueueFamilyProperties(handle, count, null);
        var families = VkQueueFamilyProperties.calloc(count.get(0), stack);
        vkGetPhysicalDeviceQueueFamilyProperties(handle, count, families);
        for (int i = 0; i < count.get(0); i++) {
            int bits = families.get(i).timestampValidBits();
            if ((families.get(i).queueFlags() & VK_QUEUE_COMPUTE_BIT) != 0 && bits > 0) {
                return new Abilities(i, new Clock(bits, period), largestBuffer, features);
            }
        }
        return null;
    }
}
