/** What every module shares: the two kinds of failure that users see, and names. */
@NullMarked
package org.twinlux.core;

import org.jspecify.annotations.NullMarked;
