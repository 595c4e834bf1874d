/** Reads OBJ models with their MTL materials. */
@NullMarked
package org.twinlux.core.load.obj;

import org.jspecify.annotations.NullMarked;
