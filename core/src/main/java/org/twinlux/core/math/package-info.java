/**
 * Small values for per-sample maths. The JVM is told to inline every method of this package (see {@code jvm.options}),
 * so its records cost no allocation unless they are stored, or passed to a method elsewhere that is not inlined.
 */
@NullMarked
package org.twinlux.core.math;

import org.jspecify.annotations.NullMarked;
