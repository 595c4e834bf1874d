/** Reads and checks a study file. */
@NullMarked
package org.twinlux.experiments.study;

import org.jspecify.annotations.NullMarked;
