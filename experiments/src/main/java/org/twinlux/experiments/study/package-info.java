/** From a study file to measurements: variants, references and timed runs. */
@NullMarked
package org.twinlux.experiments.study;

import org.jspecify.annotations.NullMarked;
