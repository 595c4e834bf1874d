package org.twinlux.gpu.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK12.*;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.twinlux.core.MachineException;

/** Starts Vulkan once for the process, and lists what it offers. */
final class Loader {
    /** The driver's lists of extensions can outgrow LWJGL's default stack. */
    private static final int STACK_KIB = 1024;

    private static @Nullable Survey survey;

    /** The adapters, best first, and the explanation to give if there are none. */
    record Survey(List<Adapter> adapters, String whyNone) {}

    private Loader() {}

    static Survey survey() {
        return Lifetime.onOwnerThread(() -> {
            if (survey == null) {
                survey = start();
            }
            return survey;
        });
    }

    private static Survey start() {
        Configuration.STACK_SIZE.set(STACK_KIB);
        Configuration.VULKAN_EXPLICIT_INIT.set(true);
        if (!Configuration.DEBUG.get(false)) {
            // Otherwise LWJGL prints five lines of its own advice when there is no loader.
            Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream()));
        }
        try {
            VK.create();
            return new Survey(Lifetime.build(Loader::findAdapters), noDevice("no driver offers one"));
        } catch (Validation.MissingLayerException missing) {
            return new Survey(List.of(), String.valueOf(missing.getMessage()));
        } catch (LinkageError | MachineException failure) {
            return new Survey(List.of(), noDevice(String.valueOf(failure.getMessage())));
        }
    }

    private static String noDevice(String reason) {
        return "no Vulkan device (" + reason + "). Install your GPU's Vulkan driver, or a software one"
                + " (Debian and Ubuntu: apt install mesa-vulkan-drivers)";
    }

    private static List<Adapter> findAdapters(Lifetime lifetime) {
        try (MemoryStack stack = stackPush()) {
            VkInstance instance = createInstance(lifetime, stack);
            IntBuffer count = stack.ints(0);
            Results.check(vkEnumeratePhysicalDevices(instance, count, null), "count devices");
            PointerBuffer handles = stack.callocPointer(count.get(0));
            Results.check(vkEnumeratePhysicalDevices(instance, count, handles), "list devices");
            return IntStream.range(0, count.get(0))
                    .mapToObj(i -> Adapter.describe(new VkPhysicalDevice(handles.get(i), instance)))
                    .sorted(Comparator.comparing(Adapter::kind))
                    .toList();
        }
    }

    private static VkInstance createInstance(Lifetime lifetime, MemoryStack stack) {
        var application = VkApplicationInfo.calloc(stack)
                .sType$Default()
                .pApplicationName(stack.UTF8("twinlux"))
                .apiVersion(VK_API_VERSION_1_2);
        var info = VkInstanceCreateInfo.calloc(stack).sType$Default().pApplicationInfo(application);
        boolean validated = Validation.request(info, stack);
        PointerBuffer handle = stack.callocPointer(1);
        Results.check(vkCreateInstance(info, null, handle), "start");
        VkInstance instance = new VkInstance(handle.get(0), info);
        lifetime.onClose(() -> vkDestroyInstance(instance, null));
        if (validated) {
            Validation.listen(instance, lifetime, stack);
        }
        return instance;
    }
}
