package org.twinlux.gpu.vulkan;

import java.util.List;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;

/** A method's Vulkan twin. */
public interface GpuMethod<P extends Record> extends Method<P> {
    @Override
    default Backend backend() {
        return Backend.GPU;
    }

    @Override
    default List<String> devices() {
        return Device.names();
    }
}
