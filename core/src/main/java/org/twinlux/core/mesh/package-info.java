/** Readers of triangle meshes in the OBJ, PLY and serialized formats. */
@NullMarked
package org.twinlux.core.mesh;

import org.jspecify.annotations.NullMarked;
