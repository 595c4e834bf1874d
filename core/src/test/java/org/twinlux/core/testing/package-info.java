/** Checks that are written once and run on both backends, and the independent arithmetic that they rest on. */
@NullMarked
package org.twinlux.core.testing;

import org.jspecify.annotations.NullMarked;
