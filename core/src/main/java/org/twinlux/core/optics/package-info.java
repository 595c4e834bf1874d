/** Integrals of scattering that have no elementary form. */
@NullMarked
package org.twinlux.core.optics;

import org.jspecify.annotations.NullMarked;
