/** Finds what a study still lacks, renders it, and keeps it. */
@NullMarked
package org.twinlux.experiments.runner;

import org.jspecify.annotations.NullMarked;
