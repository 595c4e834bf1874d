/** What the twins share of path guiding: its tables, its schedule and the fitting of its lobes. */
@NullMarked
package org.twinlux.core.guide;

import org.jspecify.annotations.NullMarked;
