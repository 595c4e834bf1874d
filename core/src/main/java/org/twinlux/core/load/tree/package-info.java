/** Scalars, lists and mappings that remember their file and line, and a strict way to read them. */
@NullMarked
package org.twinlux.core.load.tree;

import org.jspecify.annotations.NullMarked;
