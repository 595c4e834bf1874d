/** Launches the light-map baker's kernels. */
@NullMarked
package org.twinlux.gpu.lightmap;

import org.jspecify.annotations.NullMarked;
