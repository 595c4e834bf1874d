package org.twinlux.core;

import java.lang.reflect.RecordComponent;
import java.util.List;

/** Keeps the components of records, which the JDK makes anew at each call, parsing their annotations again. */
public final class Records {
    private static final ClassValue<List<RecordComponent>> COMPONENTS = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            return type.isRecord() ? List.of(type.getRecordComponents()) : List.of();
        }
    };

    private Records() {}

    /** None for another class. */
    public static List<RecordComponent> components(Class<?> type) {
        return COMPONENTS.get(type);
    }
}
