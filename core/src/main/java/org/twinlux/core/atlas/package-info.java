/** Light-map UVs: surfaces cut into charts, flattened, packed into an atlas and given sample locations. */
@NullMarked
package org.twinlux.core.atlas;

import org.jspecify.annotations.NullMarked;
