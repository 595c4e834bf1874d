/** Ray casting, with one wide kernel at the processor's preferred vector length. */
@NullMarked
package org.twinlux.cpu.trace;

import org.jspecify.annotations.NullMarked;
