/** A study's results as tables and as a page. */
@NullMarked
package org.twinlux.experiments.report;

import org.jspecify.annotations.NullMarked;
