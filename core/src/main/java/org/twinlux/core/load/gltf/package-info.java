/** Reads glTF 2.0. */
@NullMarked
package org.twinlux.core.load.gltf;

import org.jspecify.annotations.NullMarked;
