/** Finding a method by name, setting it up on a scene and stepping it. */
@NullMarked
package org.twinlux.experiments.render;

import org.jspecify.annotations.NullMarked;
