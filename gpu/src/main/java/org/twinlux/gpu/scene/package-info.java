/** Packs a compiled scene into the buffers of {@code scene/tables.glsl}, and says what shaders may leave out for it. */
@NullMarked
package org.twinlux.gpu.scene;

import org.jspecify.annotations.NullMarked;
