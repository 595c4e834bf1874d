/** Stored images of scenes, with their noise, that later versions of a method must still converge to. */
@NullMarked
package org.twinlux.experiments.golden;

import org.jspecify.annotations.NullMarked;
