/** The passes of the light-map baker in Java. */
@NullMarked
package org.twinlux.cpu.lightmap;

import org.jspecify.annotations.NullMarked;
