package org.twinlux.core;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Names as users type them: kebab-case, with the nearest valid choice offered for a wrong one. */
public final class Names {
    private static final int LONGEST_LIST = 16;

    private Names() {}

    /** {@code maxDepth} and {@code MAX_DEPTH} both give {@code max-depth}. */
    public static String kebab(String javaName) {
        return javaName.replaceAll("([a-z0-9])([A-Z])", "$1-$2")
                .replace('_', '-')
                .toLowerCase(Locale.ROOT);
    }

    public static String of(Enum<?> constant) {
        return kebab(constant.name());
    }

    public static <E extends Enum<?>> List<String> all(Class<E> type) {
        return Arrays.stream(type.getEnumConstants()).map(Names::of).toList();
    }

    /** The constant with this kebab-case name; {@code what} names the setting in the error. */
    public static <E extends Enum<?>> E parse(Class<E> type, String what, String name) {
        int index = all(type).indexOf(name);
        if (index < 0) {
            throw unknown(what, name, all(type));
        }
        return type.getEnumConstants()[index];
    }

    public static InputException unknown(String what, String name, Collection<String> choices) {
        String nearest = choices.stream()
                .min(Comparator.comparingInt(choice -> editDistance(name.toLowerCase(Locale.ROOT), choice)))
                .map(choice -> "; the nearest is '" + choice + "'")
                .orElse("; there are none to choose from");
        boolean listed = choices.size() > 1 && choices.size() <= LONGEST_LIST;
        String list = listed ? " (choices: " + String.join(", ", choices) + ")" : "";
        return new InputException("unknown " + what + " '" + name + "'" + nearest + list);
    }

    private static int editDistance(String a, String b) {
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
