/** What the two twins of the path tracer share. */
@NullMarked
package org.twinlux.core.path;

import org.jspecify.annotations.NullMarked;
