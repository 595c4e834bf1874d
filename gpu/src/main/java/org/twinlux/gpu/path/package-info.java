/** The path tracer in Vulkan compute. */
@NullMarked
package org.twinlux.gpu.path;

import org.jspecify.annotations.NullMarked;
