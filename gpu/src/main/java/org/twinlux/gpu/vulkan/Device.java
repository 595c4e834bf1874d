package org.twinlux.gpu.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK12.*;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceAccelerationStructureFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceRayQueryFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.twinlux.core.MachineException;

/**
 * The process's Vulkan device. Any thread may use it, its buffers and its kernels: calls take turns, and each returns
 * once the device has finished. A lost device or a lack of memory is a {@link MachineException}.
 */
public final class Device {
    private static @Nullable Device shared;

    private final Adapter adapter;
    private final Adapter.Abilities abilities;
    final VkDevice handle;
    final Commands commands;
    final Staging staging;
    final Dispatcher dispatcher;

    private Device(Adapter adapter, Lifetime lifetime) {
        this.adapter = adapter;
        abilities = adapter.requireAbilities();
        (has(Feature.RAY_QUERIES) ? Traversal.HARDWARE : Traversal.SOFTWARE).requireWished(adapter.name());
        handle = open(adapter, abilities, lifetime);
        commands = new Commands(handle, abilities.queueFamily(), lifetime);
        staging = new Staging(handle, commands, lifetime);
        dispatcher = new Dispatcher(handle, commands, abilities.clock(), lifetime);
    }

    /** Every device, best first: discrete, integrated, virtual, software. Empty if there is no loader or driver. */
    public static List<String> names() {
        return Loader.survey().adapters().stream().map(Adapter::name).toList();
    }

    /**
     * Opens the first of {@link #names}, or the one that {@code TWINLUX_DEVICE} gives by index or by part of its name.
     * It stays open until the JVM exits.
     */
    public static Device shared() {
        Adapter adapter = choose();
        return Lifetime.onOwnerThread(() -> {
            if (shared == null) {
                shared = Lifetime.build(lifetime -> new Device(adapter, lifetime));
            }
            return shared;
        });
    }

    /** With the driver's version. */
    public String name() {
        return adapter.name();
    }

    public boolean isSoftware() {
        return adapter.kind() == Adapter.Kind.CPU;
    }

    public boolean has(Feature feature) {
        return abilities.features().contains(feature);
    }

    /** In bytes. */
    public long largestBuffer() {
        return abilities.largestBuffer();
    }

    /** Runs the dispatches in order, each seeing all earlier writes, and returns each one's seconds on the device. */
    @CanIgnoreReturnValue
    public double[] run(List<Dispatch> dispatches) {
        return Lifetime.locked(() -> dispatcher.run(dispatches));
    }

    /** Runs one dispatch and returns its seconds on the device. */
    @CanIgnoreReturnValue
    public double run(Dispatch dispatch) {
        return run(List.of(dispatch))[0];
    }

    private static Adapter choose() {
        Loader.Survey survey = Loader.survey();
        if (survey.adapters().isEmpty()) {
            throw new MachineException(survey.whyNone());
        }
        String wish = Objects.requireNonNullElse(System.getenv("TWINLUX_DEVICE"), "");
        return survey.adapters().get(Adapter.find(names(), wish));
    }

    private static VkDevice open(Adapter adapter, Adapter.Abilities abilities, Lifetime lifetime) {
        try (MemoryStack stack = stackPush()) {
            var queue = VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .queueFamilyIndex(abilities.queueFamily())
                    .pQueuePriorities(stack.floats(1));
            var info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(queue)
                    .pEnabledFeatures(VkPhysicalDeviceFeatures.calloc(stack)
                            .shaderFloat64(abilities.features().contains(Feature.FLOAT64))
                            .shaderInt64(abilities.features().contains(Feature.INT64)))
                    .pNext(VkPhysicalDeviceVulkan12Features.calloc(stack)
                            .sType$Default()
                            .bufferDeviceAddress(true)
                            .scalarBlockLayout(true)
                            .shaderBufferInt64Atomics(abilities.features().contains(Feature.INT64_ATOMICS)));
            if (abilities.features().contains(Feature.RAY_QUERIES)) {
                info.ppEnabledExtensionNames(stack.pointers(
                                Traversal.EXTENSIONS.stream().map(stack::UTF8).toArray(ByteBuffer[]::new)))
                        .pNext(VkPhysicalDeviceAccelerationStructureFeaturesKHR.calloc(stack)
                                .sType$Default()
                                .accelerationStructure(true))
                        .pNext(VkPhysicalDeviceRayQueryFeaturesKHR.calloc(stack)
                                .sType$Default()
                                .rayQuery(true));
            }
            PointerBuffer out = stack.callocPointer(1);
            Results.check(vkCreateDevice(adapter.handle(), info, null, out), "open " + adapter.name());
            VkDevice device = new VkDevice(out.get(0), adapter.handle(), info, VK_API_VERSION_1_2);
            lifetime.onClose(() -> vkDestroyDevice(device, null));
            return device;
        }
    }
}
