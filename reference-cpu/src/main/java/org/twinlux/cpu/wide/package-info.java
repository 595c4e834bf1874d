/**
 * The commonest kinds of vertex, shaded many at a time. Each formula rounds exactly as its scalar original does, which
 * tests hold it to, so an image does not show which of the two shaded a vertex.
 */
@NullMarked
package org.twinlux.cpu.wide;

import org.jspecify.annotations.NullMarked;
