/** The denoisers in Java. */
@NullMarked
package org.twinlux.cpu.svgf;

import org.jspecify.annotations.NullMarked;
