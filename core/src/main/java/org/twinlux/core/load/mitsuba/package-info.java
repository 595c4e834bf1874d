/** Translates Mitsuba's XML into the tree that the same scene would have in YAML. */
@NullMarked
package org.twinlux.core.load.mitsuba;

import org.jspecify.annotations.NullMarked;
