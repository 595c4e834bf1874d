/** Numbers, tables and JSON as users type and read them, in any locale. */
@NullMarked
package org.twinlux.experiments.text;

import org.jspecify.annotations.NullMarked;
