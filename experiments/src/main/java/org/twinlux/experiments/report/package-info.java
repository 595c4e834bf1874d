/** A study's findings for people and for programs: a page, figures for papers, and tables. */
@NullMarked
package org.twinlux.experiments.report;

import org.jspecify.annotations.NullMarked;
