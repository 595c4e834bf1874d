/** The images that a study takes for the truth: their replicates, their own error, and the cache that keeps them. */
@NullMarked
package org.twinlux.experiments.reference;

import org.jspecify.annotations.NullMarked;
