package org.twinlux.core.method;

import java.util.Map;

/** A run's own work so far, without loading, shared trees, shader compilation or read-back. */
public record Cost(Map<String, Double> secondsByPass, Map<String, Long> raysByClass) {
    public double seconds() {
        return secondsByPass.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    public long rays() {
        return raysByClass.values().stream().mapToLong(Long::longValue).sum();
    }
}
