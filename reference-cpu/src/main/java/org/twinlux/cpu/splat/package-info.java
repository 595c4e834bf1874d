/** Real-time photon splatting, in Java. */
@NullMarked
package org.twinlux.cpu.splat;

import org.jspecify.annotations.NullMarked;
