/** What denoisers read and give, their parameters, and the order of their passes. */
@NullMarked
package org.twinlux.core.svgf;

import org.jspecify.annotations.NullMarked;
