package org.twinlux.gpu.testing;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VKCapabilitiesDevice;
import org.lwjgl.vulkan.VkDevice;
import org.twinlux.gpu.vulkan.Device;

/** While open, {@code vkQueueSubmit} reports a lost device in this process. The driver is not called, and is unharmed. */
public final class DeviceLoss implements AutoCloseable {
    private final Arena arena = Arena.ofShared();
    private final VKCapabilitiesDevice functions;
    private final Field submit;
    private final long real;

    @SuppressWarnings("restricted")
    public DeviceLoss() throws ReflectiveOperationException {
        Field handle = Device.class.getDeclaredField("handle");
        handle.setAccessible(true);
        functions = ((VkDevice) handle.get(Device.shared())).getCapabilities();
        submit = VKCapabilitiesDevice.class.getField("vkQueueSubmit");
        submit.setAccessible(true);
        real = submit.getLong(functions);
        FunctionDescriptor signature = FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_INT, JAVA_LONG, JAVA_LONG);
        MethodHandle lost = MethodHandles.dropArguments(
                MethodHandles.constant(int.class, VK10.VK_ERROR_DEVICE_LOST),
                0,
                signature.toMethodType().parameterList());
        submit.setLong(
                functions,
                Linker.nativeLinker().upcallStub(lost, signature, arena).address());
    }

    @Override
    public void close() throws IllegalAccessException {
        submit.setLong(functions, real);
        arena.close();
    }
}
