/** What a model lacks to be a scene. */
@NullMarked
package org.twinlux.core.load.model;

import org.jspecify.annotations.NullMarked;
