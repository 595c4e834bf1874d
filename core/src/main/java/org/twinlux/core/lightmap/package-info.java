/** What both twins of the light-map baker share: its parameters, its tables and the order of its passes. */
@NullMarked
package org.twinlux.core.lightmap;

import org.jspecify.annotations.NullMarked;
