package org.twinlux.core.method;

import static org.twinlux.core.InputException.require;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;

/** Turns users' settings into a method's parameter record and back. */
public final class Parameters {
    /** A method with a parameter of this name takes its default from the scene. */
    public static final String MAX_DEPTH = "max-depth";

    private Parameters() {}

    /** One component of a parameter record. */
    public record Field(String name, Class<?> type, Parameter about) {
        /** The accepted values, for help texts. */
        public String range() {
            if (type.isEnum()) {
                return String.join(", ", Names.all(enumType()));
            }
            if (type == boolean.class) {
                return "true, false";
            }
            String kind = type == int.class ? "a whole number" : "a number";
            return kind
                    + (Double.isFinite(about.min()) ? " from " + plain(about.min()) : "")
                    + (Double.isFinite(about.max()) ? " up to " + plain(about.max()) : "");
        }

        /** The value that turns it off, if it is a switch. */
        public Optional<String> off() {
            return type == boolean.class
                    ? Optional.of("false")
                    : Optional.of(about.off()).filter(s -> !s.isEmpty());
        }

        private Object parse(String text) {
            if (type.isEnum()) {
                return Names.parse(enumType(), "value of " + name, text);
            }
            final String complaint = "%s must be %s, not '%s'";
            if (type == boolean.class) {
                require(text.equals("true") || text.equals("false"), complaint, name, "true or false", text);
                return text.equals("true");
            }
            try {
                BigDecimal number = new BigDecimal(text);
                double value = number.doubleValue();
                require(value >= about.min() && value <= about.max(), complaint, name, range(), text);
                return type == int.class ? (Object) number.intValueExact() : (Object) value;
            } catch (NumberFormatException | ArithmeticException e) {
                throw new InputException(complaint.formatted(name, range(), text), e);
            }
        }

        @SuppressWarnings("unchecked") // called only when the type is an enum
        private Class<Enum<?>> enumType() {
            return (Class<Enum<?>>) type;
        }
    }

    public static List<Field> fields(Class<? extends Record> type) {
        return Arrays.stream(type.getRecordComponents())
                .map(component -> new Field(
                        Names.kebab(component.getName()),
                        component.getType(),
                        Objects.requireNonNull(
                                component.getAnnotation(Parameter.class), () -> component + " lacks @Parameter")))
                .toList();
    }

    /** The defaults, overridden by the settings. An unknown key or a bad value is an {@link InputException}. */
    public static <P extends Record> P bind(Class<P> type, Map<String, String> settings) {
        List<Field> fields = fields(type);
        List<String> names = fields.stream().map(Field::name).toList();
        for (String key : settings.keySet()) {
            if (!names.contains(key)) {
                throw Names.unknown("parameter", key, names);
            }
        }
        Object[] values = fields.stream()
                .map(field -> field.parse(
                        settings.getOrDefault(field.name(), field.about().value())
                                .strip()))
                .toArray();
        try {
            return type.getConstructor(fields.stream().map(Field::type).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException e) {
            if (e instanceof InvocationTargetException && e.getCause() instanceof InputException rejected) {
                throw rejected;
            }
            throw new IllegalArgumentException("cannot construct " + type, e);
        }
    }

    /** Every parameter as a user would type it, in declared order. {@link #bind} is its inverse. */
    public static Map<String, String> settings(Record parameters) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (RecordComponent component : parameters.getClass().getRecordComponents()) {
            try {
                String text = switch (component.getAccessor().invoke(parameters)) {
                    case Enum<?> constant -> Names.of(constant);
                    case Double number -> plain(number);
                    case Object other -> other.toString();
                };
                settings.put(Names.kebab(component.getName()), text);
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException("cannot read " + component, e);
            }
        }
        return settings;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
