/** The command line. */
@NullMarked
package org.twinlux.experiments.cli;

import org.jspecify.annotations.NullMarked;
