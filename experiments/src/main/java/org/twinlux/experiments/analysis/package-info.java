/** What a finished study shows, as numbers: who beats whom, where curves cross, and which factors matter. */
@NullMarked
package org.twinlux.experiments.analysis;

import org.jspecify.annotations.NullMarked;
