package org.twinlux.core.method;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BinaryOperator;

/** A run's own work so far, without loading, shared trees, shader compilation or read-back. */
public record Cost(Map<String, Double> secondsByPass, Map<String, Long> raysByClass) {
    public static final Cost NONE = new Cost(Map.of(), Map.of());

    public static Cost ofSeconds(String pass, double seconds) {
        return new Cost(Map.of(pass, seconds), Map.of());
    }

    /** The time from a reading of {@link System#nanoTime} until now. */
    public static Cost since(String pass, long nanoTime) {
        return ofSeconds(pass, 1e-9 * (System.nanoTime() - nanoTime));
    }

    public static Cost ofRays(String rayClass, long rays) {
        return new Cost(Map.of(), Map.of(rayClass, rays));
    }

    /** Passes and classes keep the order in which they first appear. */
    public Cost plus(Cost other) {
        return new Cost(
                merge(secondsByPass, other.secondsByPass, Double::sum),
                merge(raysByClass, other.raysByClass, Long::sum));
    }

    public double seconds() {
        return secondsByPass.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    public long rays() {
        return raysByClass.values().stream().mapToLong(Long::longValue).sum();
    }

    /** For a run's saved state: a length, then a line for each entry. */
    public byte[] toBytes() {
        StringBuilder lines = new StringBuilder();
        secondsByPass.forEach((pass, seconds) -> lines.append("seconds\t" + pass + "\t" + seconds + "\n"));
        raysByClass.forEach((rayClass, rays) -> lines.append("rays\t" + rayClass + "\t" + rays + "\n"));
        byte[] text = lines.toString().getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(Integer.BYTES + text.length)
                .putInt(text.length)
                .put(text)
                .array();
    }

    public static Cost read(ByteBuffer state) {
        byte[] text = new byte[state.getInt()];
        state.get(text);
        return new String(text, StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.split("\t", -1))
                .map(f -> f[0].equals("rays")
                        ? ofRays(f[1], Long.parseLong(f[2]))
                        : ofSeconds(f[1], Double.parseDouble(f[2])))
                .reduce(NONE, Cost::plus);
    }

    private static <V> Map<String, V> merge(Map<String, V> first, Map<String, V> second, BinaryOperator<V> sum) {
        Map<String, V> merged = new LinkedHashMap<>(first);
        second.forEach((key, value) -> merged.merge(key, value, sum));
        return merged;
    }
}
