/** Scattering at one point. As in pbrt, wo points to the viewer and wi to the light. */
@NullMarked
package org.twinlux.cpu.bsdf;

import org.jspecify.annotations.NullMarked;
