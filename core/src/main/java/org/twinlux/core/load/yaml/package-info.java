/** Reads YAML into a located tree. */
@NullMarked
package org.twinlux.core.load.yaml;

import org.jspecify.annotations.NullMarked;
