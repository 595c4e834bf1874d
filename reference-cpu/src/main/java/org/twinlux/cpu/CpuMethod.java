package org.twinlux.cpu;

import java.util.List;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;

/** A method's Java twin, which runs on all the cores. */
public interface CpuMethod<P extends Record> extends Method<P> {
    @Override
    default Backend backend() {
        return Backend.CPU;
    }

    @Override
    default List<String> devices() {
        return Workers.devices();
    }
}
