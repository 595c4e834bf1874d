/** What the methods on the CPU share. Scratch objects belong to one thread, so that no ray allocates. */
@NullMarked
package org.twinlux.cpu;

import org.jspecify.annotations.NullMarked;
