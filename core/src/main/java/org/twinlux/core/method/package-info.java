/** The one interface between a rendering method and the harness. */
@NullMarked
package org.twinlux.core.method;

import org.jspecify.annotations.NullMarked;
