/** Reads other renderers' image sequences as frames to denoise. */
@NullMarked
package org.twinlux.experiments.svgf;

import org.jspecify.annotations.NullMarked;
