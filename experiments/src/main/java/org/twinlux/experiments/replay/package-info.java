/** Shows one sample's story, and where two twins' stories part. */
@NullMarked
package org.twinlux.experiments.replay;

import org.jspecify.annotations.NullMarked;
