/** Points on surfaces: their geometry, their textures and the rays that leave them. */
@NullMarked
package org.twinlux.cpu.surface;

import org.jspecify.annotations.NullMarked;
