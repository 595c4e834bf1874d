/** Binary bounding volume hierarchies, which each backend lays out in its own way. */
@NullMarked
package org.twinlux.core.bvh;

import org.jspecify.annotations.NullMarked;
