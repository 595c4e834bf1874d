/** The reference photon mapper. */
@NullMarked
package org.twinlux.cpu.photon;

import org.jspecify.annotations.NullMarked;
