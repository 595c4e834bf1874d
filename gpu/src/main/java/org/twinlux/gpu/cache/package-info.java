/** The radiance cache and the probe cache on the device. */
@NullMarked
package org.twinlux.gpu.cache;

import org.jspecify.annotations.NullMarked;
