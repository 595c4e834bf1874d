/** The method {@code external}: another renderer's command line. */
@NullMarked
package org.twinlux.experiments.external;

import org.jspecify.annotations.NullMarked;
