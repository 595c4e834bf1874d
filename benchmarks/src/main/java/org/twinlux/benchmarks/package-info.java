/** JMH benchmarks of the CPU's kernels, which {@code benchmarks/run} builds and runs. */
@NullMarked
package org.twinlux.benchmarks;

import org.jspecify.annotations.NullMarked;
