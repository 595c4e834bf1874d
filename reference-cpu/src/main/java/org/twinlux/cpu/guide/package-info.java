/** Path guiding: drawing bounces from a learnt mixture, and the paths that train it. */
@NullMarked
package org.twinlux.cpu.guide;

import org.jspecify.annotations.NullMarked;
