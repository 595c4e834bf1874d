package org.twinlux.core.load.tree;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Supplier;

/** Makes one result for each object, however often it is referred to, and rejects an object that contains itself. */
public final class Once<T> {
    private static final int MAX_NESTING = 100;

    private final IdentityHashMap<Object, T> done = new IdentityHashMap<>();
    private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

    public T get(Object source, Place place, Supplier<T> make) {
        T result = done.get(source);
        if (result == null) {
            if (!open.add(source)) {
                throw place.error("this refers to itself, directly or through other references");
            }
            if (open.size() > MAX_NESTING) {
                throw place.error("this is nested more than " + MAX_NESTING + " deep");
            }
            result = make.get();
            open.remove(source);
            done.put(source, result);
        }
        return result;
    }
}
