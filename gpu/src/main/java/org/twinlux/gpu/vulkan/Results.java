package org.twinlux.gpu.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import org.twinlux.core.MachineException;

/** Turns Vulkan's error codes into messages for users. */
final class Results {
    private Results() {}

    /** {@code action} completes the words "failed to". */
    static void check(int result, String action) {
        if (result < VK_SUCCESS) {
            throw new MachineException("Vulkan failed to " + action + ": " + reason(result));
        }
    }

    private static String reason(int result) {
        return switch (result) {
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "the machine is out of memory";
            case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "the device is out of memory";
            case VK_ERROR_DEVICE_LOST -> "the device was lost (a driver reset, a watchdog or a fault in a shader)";
            case VK_ERROR_INCOMPATIBLE_DRIVER -> "no working driver is installed";
            case VK_ERROR_INITIALIZATION_FAILED -> "no driver could start";
            case VK_ERROR_LAYER_NOT_PRESENT -> "the validation layer could not be loaded";
            default -> "error " + result;
        };
    }
}
