/** Turns a scene into what both twins trace: flat triangles, trees and light tables, in single precision. */
@NullMarked
package org.twinlux.core.compile;

import org.jspecify.annotations.NullMarked;
