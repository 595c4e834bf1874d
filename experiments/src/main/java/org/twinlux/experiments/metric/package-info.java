/** How far an image is from a reference. */
@NullMarked
package org.twinlux.experiments.metric;

import org.jspecify.annotations.NullMarked;
