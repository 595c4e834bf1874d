/** The baker's twins, held against closed forms, the path tracer and each other. */
@NullMarked
package org.twinlux.experiments.lightmap;

import org.jspecify.annotations.NullMarked;
