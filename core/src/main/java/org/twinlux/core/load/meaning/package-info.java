/** Turns a located tree, in the vocabulary of the YAML format, into scene records. */
@NullMarked
package org.twinlux.core.load.meaning;

import org.jspecify.annotations.NullMarked;
