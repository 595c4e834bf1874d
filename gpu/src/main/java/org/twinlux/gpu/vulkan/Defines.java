package org.twinlux.gpu.vulkan;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Collects a shader's {@code #define}s, so that layouts and codes are written once, in Java. */
public final class Defines {
    private final Map<String, String> values = new HashMap<>();

    @CanIgnoreReturnValue
    public Defines set(String name, int value) {
        return set(name, Integer.toString(value));
    }

    @CanIgnoreReturnValue
    private Defines set(String name, String value) {
        String earlier = values.putIfAbsent(name, value);
        if (earlier != null) {
            throw new IllegalArgumentException(name + " is defined twice, as " + earlier + " and " + value);
        }
        return this;
    }

    /** The numbers, separated by commas, for the constructor of an array. */
    @CanIgnoreReturnValue
    public Defines set(String name, float[] table) {
        return set(
                name,
                IntStream.range(0, table.length)
                        .mapToObj(i -> Float.toString(table[i]))
                        .collect(Collectors.joining(",")));
    }

    @CanIgnoreReturnValue
    public Defines set(String name, int[] table) {
        return set(name, IntStream.of(table).mapToObj(Integer::toString).collect(Collectors.joining(",")));
    }

    @CanIgnoreReturnValue
    public Defines set(String name, float value) {
        return set(name, Float.toString(value));
    }

    @CanIgnoreReturnValue
    public Defines setAll(Defines others) {
        others.values.forEach(this::set);
        return this;
    }

    /** 1 or 0, for {@code #if}. */
    @CanIgnoreReturnValue
    public Defines set(String name, boolean value) {
        return set(name, value ? 1 : 0);
    }

    /** The ordinal, to compare with the names that {@link #ordinals} defines. */
    @CanIgnoreReturnValue
    public Defines set(String name, Enum<?> value) {
        return set(name, value.ordinal());
    }

    /** Defines each of the enum's constants as its ordinal, with the prefix before its name. */
    @CanIgnoreReturnValue
    public Defines ordinals(String prefix, Class<? extends Enum<?>> type) {
        for (Enum<?> constant : type.getEnumConstants()) {
            set(prefix + constant.name(), constant);
        }
        return this;
    }

    /**
     * For each constant, the macro {@code IF_<prefix><name>(test)}: the test if its ordinal's bit is set, and else a
     * plain {@code false}. The optimiser drops code behind that at once, but inlines all behind {@code false && test}.
     */
    @CanIgnoreReturnValue
    public Defines guards(String prefix, Class<? extends Enum<?>> type, int present) {
        for (Enum<?> constant : type.getEnumConstants()) {
            set(
                    "IF_" + prefix + constant.name() + "(test)",
                    (present >> constant.ordinal() & 1) != 0 ? "(test)" : "false");
        }
        return this;
    }

    /** Defines each {@code static final int} that the class declares, private ones too, with the prefix. */
    @CanIgnoreReturnValue
    public Defines constants(String prefix, Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            int modifiers = field.getModifiers();
            if (field.getType() == int.class && Modifier.isStatic(modifiers) && Modifier.isFinal(modifiers)) {
                set(prefix + field.getName(), read(field));
            }
        }
        return this;
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public Map<String, String> toMap() {
        return Map.copyOf(values);
    }

    private static int read(Field field) {
        try {
            field.setAccessible(true);
            return field.getInt(null);
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("cannot read " + field, e);
        }
    }
}
