/** The radiance cache and the probe cache, with the paths that train them. */
@NullMarked
package org.twinlux.cpu.cache;

import org.jspecify.annotations.NullMarked;
