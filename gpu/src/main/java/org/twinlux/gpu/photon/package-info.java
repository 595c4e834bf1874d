/** The photon mapper in Vulkan compute. */
@NullMarked
package org.twinlux.gpu.photon;

import org.jspecify.annotations.NullMarked;
