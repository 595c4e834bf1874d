/** OpenEXR files, read and written in pure Java. */
@NullMarked
package org.twinlux.core.image.exr;

import org.jspecify.annotations.NullMarked;
