/** Hands a study's work to Slurm. */
@NullMarked
package org.twinlux.experiments.cluster;

import org.jspecify.annotations.NullMarked;
