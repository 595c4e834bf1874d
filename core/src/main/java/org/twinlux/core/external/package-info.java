/** Runs other people's programs, with no shell in between. */
@NullMarked
package org.twinlux.core.external;

import org.jspecify.annotations.NullMarked;
