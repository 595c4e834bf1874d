/** The scenes that ship with the program, and the bitmaps and meshes generated for them. */
@NullMarked
package org.twinlux.core.load.builtin;

import org.jspecify.annotations.NullMarked;
