/** Writes a baked scene as glTF, for an engine to load. */
@NullMarked
package org.twinlux.core.export;

import org.jspecify.annotations.NullMarked;
