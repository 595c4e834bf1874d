package org.twinlux.gpu.vulkan;

import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.*;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkLayerProperties;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;
import org.twinlux.core.MachineException;

/**
 * The Khronos validation layer, with synchronisation validation. {@code TWINLUX_VALIDATE=1} demands it, and prints
 * its warnings and errors as they come. It cannot see what a shader does through a buffer's address.
 */
public final class Validation {
    /** A system property for tests: if {@code true} at Vulkan's first use, the layer is on wherever it is installed. */
    public static final String PROPERTY = "twinlux.validate";

    private static final String LAYER = "VK_LAYER_KHRONOS_validation";
    private static final boolean DEMANDED = "1".equals(System.getenv("TWINLUX_VALIDATE"));
    private static final BlockingQueue<String> MESSAGES = new LinkedBlockingQueue<>();
    private static volatile boolean on;

    static final class MissingLayerException extends MachineException {
        MissingLayerException() {
            super("TWINLUX_VALIDATE=1 needs the Vulkan validation layer"
                    + " (Debian and Ubuntu: apt install vulkan-validationlayers)");
        }
    }

    private Validation() {}

    /** Whether Vulkan has been started with the layer. */
    public static boolean isOn() {
        return on;
    }

    /** The warnings and errors since the last call. */
    public static List<String> takeMessages() {
        List<String> taken = new ArrayList<>();
        MESSAGES.drainTo(taken);
        return taken;
    }

    /** Adds the layer to an instance that is about to be created, if it is wanted, and says whether it did. */
    static boolean request(VkInstanceCreateInfo info, MemoryStack stack) {
        if (!DEMANDED && !Boolean.getBoolean(PROPERTY)) {
            return false;
        }
        if (!isInstalled(stack)) {
            if (DEMANDED) {
                throw new MissingLayerException();
            }
            return false;
        }
        info.ppEnabledLayerNames(stack.pointers(stack.UTF8(LAYER)))
                .ppEnabledExtensionNames(stack.pointers(
                        stack.UTF8(VK_EXT_DEBUG_UTILS_EXTENSION_NAME),
                        stack.UTF8(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME)))
                .pNext(VkValidationFeaturesEXT.calloc(stack)
                        .sType$Default()
                        .pEnabledValidationFeatures(
                                stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
        return true;
    }

    static void listen(VkInstance instance, Lifetime lifetime, MemoryStack stack) {
        var callback = VkDebugUtilsMessengerCallbackEXT.create((_, _, data, _) -> {
            String message = String.valueOf(
                    VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString());
            if (DEMANDED) {
                System.err.println(message);
            }
            MESSAGES.add(message);
            return VK_FALSE;
        });
        lifetime.onClose(callback::free);
        var info = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT
                        | VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                        | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                .pfnUserCallback(callback);
        lifetime.create(
                "a debug messenger",
                out -> vkCreateDebugUtilsMessengerEXT(instance, info, null, out),
                handle -> vkDestroyDebugUtilsMessengerEXT(instance, handle, null));
        on = true;
    }

    private static boolean isInstalled(MemoryStack stack) {
        IntBuffer count = stack.ints(0);
        Results.check(vkEnumerateInstanceLayerProperties(count, null), "count layers");
        var layers = VkLayerProperties.calloc(count.get(0), stack);
        Results.check(vkEnumerateInstanceLayerProperties(count, layers), "list layers");
        return layers.stream().anyMatch(layer -> layer.layerNameString().equals(LAYER));
    }
}
