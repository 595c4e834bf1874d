/** Rays from the camera. */
@NullMarked
package org.twinlux.cpu.camera;

import org.jspecify.annotations.NullMarked;
