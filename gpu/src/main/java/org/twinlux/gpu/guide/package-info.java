/** Path guiding on the device. */
@NullMarked
package org.twinlux.gpu.guide;

import org.jspecify.annotations.NullMarked;
