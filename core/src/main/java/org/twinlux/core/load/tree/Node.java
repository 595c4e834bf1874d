package org.twinlux.core.load.tree;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;

/**
 * A value in a file. Scalars are text until a reader asks for a type. A value that is referred to twice is one object,
 * so nodes are told apart by identity.
 */
public sealed interface Node {
    Place place();

    /** A key without a value has the empty text. */
    record Scalar(String text, Place place) implements Node {
        private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
        private static final Pattern SEPARATOR = Pattern.compile("\\s*,\\s*|\\s+");

        @Override
        public double number() {
            return parse(text.strip());
        }

        @Override
        public double[] numbers() {
            return SEPARATOR
                    .splitAsStream(text.strip())
                    .mapToDouble(this::parse)
                    .toArray();
        }

        private double parse(String word) {
            double value = DECIMAL.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
            if (!Float.isFinite((float) value)) {
                throw place.error("expected a finite number such as 0.5, not '" + word + "'");
            }
            return value;
        }
    }

    record Sequence(List<Node> items, Place place) implements Node {
        private static final int MOST_NUMBERS = 1 << 24;

        public static Sequence of(Place place, double... numbers) {
            return new Sequence(
                    Arrays.stream(numbers)
                            .<Node>mapToObj(number -> new Scalar(Double.toString(number), place))
                            .toList(),
                    place);
        }

        /** Nested lists are flattened. */
        @Override
        public double[] numbers() {
            if (items.stream()
                            .mapToLong(item -> item instanceof Sequence row ? row.items.size() : 1)
                            .sum()
                    > MOST_NUMBERS) {
                throw place.error("a list may hold " + MOST_NUMBERS + " numbers");
            }
            return items.stream()
                    .flatMapToDouble(item -> item instanceof Sequence row
                            ? row.items.stream().mapToDouble(Node::number)
                            : Arrays.stream(new double[] {item.number()}))
                    .toArray();
        }
    }

    /** The {@code hyphen} joins the words of a key in this syntax, so that messages spell keys as the file does. */
    record Mapping(Map<String, Entry> entries, char hyphen, Place place) implements Node {}

    /** A value with its key as the file spells it, and the key's place. */
    record Entry(String written, Place place, Node value) {}

    default String text() {
        throw expected("a single value");
    }

    default double number() {
        throw expected("a number");
    }

    /** A list of numbers, or a scalar that holds numbers separated by commas or spaces. */
    default double[] numbers() {
        throw expected("numbers");
    }

    default int integer() {
        double number = number();
        if (number != (int) number) {
            throw expected("a whole number below 2^31");
        }
        return (int) number;
    }

    default boolean bool() {
        return switch (text().strip().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw expected("true or false");
        };
    }

    /** The constant with this kebab-case name, in any letter case. */
    default <E extends Enum<?>> E choice(Class<E> type, String what) {
        return place().locate(() -> Names.parse(type, what, text().toLowerCase(Locale.ROOT)));
    }

    default List<Node> items() {
        if (isEmptyScalar()) {
            return List.of();
        }
        throw expected("a list");
    }

    /** In the file's order. */
    default Map<String, Entry> entries() {
        if (isEmptyScalar()) {
            return Map.of();
        }
        throw expected("keys with values");
    }

    /** Keys with single values, in the file's order. */
    default Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        entries().forEach((key, entry) -> texts.put(key, entry.value().text()));
        return texts;
    }

    default InputException expected(String what) {
        String found = switch (this) {
            case Scalar scalar -> scalar.text().isEmpty() ? "nothing" : "'" + scalar.text() + "'";
            case Sequence sequence -> "a list of " + sequence.items().size();
            case Mapping mapping -> "the keys " + mapping.entries().keySet();
        };
        return place().error("expected " + what + ", not " + found);
    }

    private boolean isEmptyScalar() {
        return this instanceof Scalar scalar && scalar.text().isEmpty();
    }
}
