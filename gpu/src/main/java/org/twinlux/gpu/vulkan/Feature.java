package org.twinlux.gpu.vulkan;

/** What shaders may use on some devices only. Each is turned on wherever the device has it. */
public enum Feature {
    FLOAT64,
    INT64,
    INT64_ATOMICS,
    /** Only where they are in use: a user may turn them off, and a software device has them only on request. */
    RAY_QUERIES
}
