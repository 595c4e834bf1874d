/** The real-time frame, as both twins share it: its switches, its passes and their order, and what they store. */
@NullMarked
package org.twinlux.core.realtime;

import org.jspecify.annotations.NullMarked;
