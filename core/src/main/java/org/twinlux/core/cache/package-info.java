/** What the twins share of the caches that end long paths, and the order in which a frame learns. */
@NullMarked
package org.twinlux.core.cache;

import org.jspecify.annotations.NullMarked;
