/** The denoisers in GLSL. */
@NullMarked
package org.twinlux.gpu.svgf;

import org.jspecify.annotations.NullMarked;
