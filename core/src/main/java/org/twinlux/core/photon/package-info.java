/** What the two twins of the photon mapper share. */
@NullMarked
package org.twinlux.core.photon;

import org.jspecify.annotations.NullMarked;
