/** The splatter's twins, held against closed forms and each other. */
@NullMarked
package org.twinlux.experiments.splat;

import org.jspecify.annotations.NullMarked;
