/** What both twins of the real-time photon splatter share: parameters, sizes, the order of passes and the state. */
@NullMarked
package org.twinlux.core.splat;

import org.jspecify.annotations.NullMarked;
