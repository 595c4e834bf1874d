/** Arithmetic on a few hundred numbers at once, which reads like that on one. */
@NullMarked
package org.twinlux.cpu.rows;

import org.jspecify.annotations.NullMarked;
