/** The reference path tracer. */
@NullMarked
package org.twinlux.cpu.path;

import org.jspecify.annotations.NullMarked;
