/** The passes of a real-time frame on the CPU. */
@NullMarked
package org.twinlux.cpu.realtime;

import org.jspecify.annotations.NullMarked;
