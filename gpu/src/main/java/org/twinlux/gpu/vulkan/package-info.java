/** A small Vulkan compute runtime: one device, buffers that shaders reach by address, and kernels. */
@NullMarked
package org.twinlux.gpu.vulkan;

import org.jspecify.annotations.NullMarked;
