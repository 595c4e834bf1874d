package org.twinlux.gpu.vulkan;

import static org.lwjgl.vulkan.KHRAccelerationStructure.VK_KHR_ACCELERATION_STRUCTURE_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRDeferredHostOperations.VK_KHR_DEFERRED_HOST_OPERATIONS_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRRayQuery.VK_KHR_RAY_QUERY_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;

import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.twinlux.core.MachineException;
import org.twinlux.core.Names;

/** Who finds a ray's triangles: the driver, through ray queries, or our own shader. */
enum Traversal {
    HARDWARE,
    SOFTWARE;

    static final List<String> EXTENSIONS = List.of(
            VK_KHR_RAY_QUERY_EXTENSION_NAME,
            VK_KHR_ACCELERATION_STRUCTURE_EXTENSION_NAME,
            VK_KHR_DEFERRED_HOST_OPERATIONS_EXTENSION_NAME);

    private static final String VARIABLE = "TWINLUX_TRAVERSAL";

    /** Ray queries on a real GPU that has them, unless the user says otherwise. */
    static Traversal on(VkPhysicalDevice device, Adapter.Kind kind, MemoryStack stack) {
        return wish(kind == Adapter.Kind.CPU ? SOFTWARE : HARDWARE) == HARDWARE && isOffered(device, stack)
                ? HARDWARE
                : SOFTWARE;
    }

    /** Refuses a device that cannot do what the user asked for by name. */
    void requireWished(String device) {
        if (wish(this) != this) {
            throw new MachineException(VARIABLE + "=hardware, but " + device + " has no ray queries");
        }
    }

    private static Traversal wish(Traversal usual) {
        String text = System.getenv().getOrDefault(VARIABLE, "").strip();
        return text.isEmpty() ? usual : Names.parse(Traversal.class, "value of " + VARIABLE, text);
    }

    /** A driver that lists these extensions must have their main features too. */
    private static boolean isOffered(VkPhysicalDevice device, MemoryStack stack) {
        IntBuffer count = stack.ints(0);
        vkEnumerateDeviceExtensionProperties(device, (String) null, count, null);
        // Too many for the stack.
        try (var all = VkExtensionProperties.calloc(count.get(0))) {
            vkEnumerateDeviceExtensionProperties(device, (String) null, count, all);
            return all.stream()
                    .map(VkExtensionProperties::extensionNameString)
                    .toList()
                    .containsAll(EXTENSIONS);
        }
    }
}
