/** Images in memory and in files. Rows run from the top, and colours are linear Rec. 709. */
@NullMarked
package org.twinlux.core.image;

import org.jspecify.annotations.NullMarked;
