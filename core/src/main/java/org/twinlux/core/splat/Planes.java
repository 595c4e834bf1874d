package org.twinlux.core.splat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A twin's storage for each {@link Plane}. */
public final class Planes<T> {
    private final List<T> storage;

    public Planes(Supplier<T> allocate) {
        storage = new ArrayList<>(
                Stream.generate(allocate).limit(Plane.values().length).toList());
    }

    public T get(Plane plane) {
        return storage.get(plane.ordinal());
    }

    /** In the order of {@link Plane}. */
    public List<T> all() {
        return Collections.unmodifiableList(storage);
    }

    /** Makes the results of the last frame the history of the next. */
    void age(SplatPlan plan) {
        Map.of(
                        Plane.GUIDE,
                        Plane.OLD_GUIDE,
                        plan.remembered(),
                        Plane.OLD_IRRADIANCE,
                        plan.remembered().direction(),
                        Plane.OLD_DIRECTION,
                        Plane.DIRECT,
                        Plane.OLD_DIRECT,
                        Plane.RESPONSE,
                        Plane.OLD_RESPONSE)
                .forEach((now, old) -> Collections.swap(storage, now.ordinal(), old.ordinal()));
    }
}
