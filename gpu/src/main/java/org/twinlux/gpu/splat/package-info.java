/** Real-time photon splatting, in compute shaders. */
@NullMarked
package org.twinlux.gpu.splat;

import org.jspecify.annotations.NullMarked;
