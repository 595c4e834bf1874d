/** Light sampling. Densities are in solid angle and include the probability of picking the light. */
@NullMarked
package org.twinlux.cpu.light;

import org.jspecify.annotations.NullMarked;
