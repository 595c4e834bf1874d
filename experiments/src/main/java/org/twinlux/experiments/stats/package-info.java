/** Intervals over seeds, convergence curves, gains, crossings, effects in a grid, and bias and variance. */
@NullMarked
package org.twinlux.experiments.stats;

import org.jspecify.annotations.NullMarked;
