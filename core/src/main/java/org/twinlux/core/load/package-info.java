/** Loads scenes: each syntax is parsed to one located tree, which one set of builders gives its meaning. */
@NullMarked
package org.twinlux.core.load;

import org.jspecify.annotations.NullMarked;
