/**
 * A scene as its file describes it. Materials, lights and cameras mean what they mean in Mitsuba 3. Constructors reject
 * impossible values with an {@link org.twinlux.core.InputException}, to which a reader adds the place.
 */
@NullMarked
package org.twinlux.core.scene;

import org.jspecify.annotations.NullMarked;
