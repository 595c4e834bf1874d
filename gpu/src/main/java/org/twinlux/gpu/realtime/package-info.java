/** Launches the kernels of a real-time frame. */
@NullMarked
package org.twinlux.gpu.realtime;

import org.jspecify.annotations.NullMarked;
