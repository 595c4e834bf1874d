/** Intervals over seeds, convergence curves, speed-ups, and bias and variance. */
@NullMarked
package org.twinlux.experiments.stats;

import org.jspecify.annotations.NullMarked;
