/** Intervals over seeds, convergence curves and speed-ups. */
@NullMarked
package org.twinlux.experiments.stats;

import org.jspecify.annotations.NullMarked;
