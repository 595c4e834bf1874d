/** Random numbers as pure functions of seed, pixel, sample and dimension, bit for bit those of the GPU twin. */
@NullMarked
package org.twinlux.cpu.random;

import org.jspecify.annotations.NullMarked;
