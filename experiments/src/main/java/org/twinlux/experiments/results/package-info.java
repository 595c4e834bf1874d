/** What a study measured, and the folder that keeps it. */
@NullMarked
package org.twinlux.experiments.results;

import org.jspecify.annotations.NullMarked;
