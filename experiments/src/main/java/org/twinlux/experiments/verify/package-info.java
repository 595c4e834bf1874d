/** Decides, with a stated false-alarm rate and power, whether two renderers converge to the same image. */
@NullMarked
package org.twinlux.experiments.verify;

import org.jspecify.annotations.NullMarked;
