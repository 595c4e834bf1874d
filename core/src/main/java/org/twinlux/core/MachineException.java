package org.twinlux.core;

import org.jspecify.annotations.Nullable;

/** The machine lacks something: a Vulkan device, memory, disk space. The exit status is 3. */
public class MachineException extends RuntimeException {
    public MachineException(String message) {
        super(message);
    }

    public MachineException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
