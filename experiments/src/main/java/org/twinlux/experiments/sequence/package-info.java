/** Measures of moving images, beyond the error of each frame. */
@NullMarked
package org.twinlux.experiments.sequence;

import org.jspecify.annotations.NullMarked;
