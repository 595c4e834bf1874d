package org.twinlux.core.method;

import static org.twinlux.core.InputException.require;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.Records;

/** Turns users' settings into a method's parameter record and back. */
public final class Parameters {
    /** A method with a parameter of this name takes its default from the scene. */
    public static final String MAX_DEPTH = "max-depth";

    private Parameters() {}

    /** What a {@link Parameter} says, or a user's file in its place. */
    public record About(String value, String help, String off, double min, double max, Parameter.Text text) {
        static About of(Parameter p) {
            return new About(p.value(), p.help(), p.off(), p.min(), p.max(), p.text());
        }
    }

    /** One parameter. */
    public record Field(String name, Class<?> type, About about) {
        /** The accepted values, for help texts. */
        public String range() {
            if (type.isEnum()) {
                return String.join(", ", Names.all(enumType()));
            }
            if (type == boolean.class) {
                return "true, false";
            }
            if (type == String.class) {
                return about.text() == Parameter.Text.PLAIN ? "a name" : "a " + Names.of(about.text());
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

        private Field withDefault(String value) {
            return new Field(
                    name, type, new About(value, about.help(), about.off(), about.min(), about.max(), about.text()));
        }

        private Object parse(Map<String, String> settings) {
            return parse(settings.getOrDefault(name, about.value()).strip());
        }

        private Object parse(String text) {
            if (type == String.class) {
                return text;
            }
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

    /** The parameters of the record and of those in it, in declared order, without any that are {@link Declared}. */
    public static List<Field> fields(Class<? extends Record> type) {
        List<Field> fields = Records.components(type).stream()
                .filter(component -> !component.isAnnotationPresent(Declared.class))
                .flatMap(Parameters::fieldsOf)
                .toList();
        if (fields.stream().map(Field::name).distinct().count() < fields.size()) {
            throw new IllegalArgumentException(type + " has two parameters of one name");
        }
        return fields;
    }

    /** Also the parameters that these settings declare. */
    public static List<Field> fields(Class<? extends Record> type, Map<String, String> settings) {
        List<Field> fields = new ArrayList<>(fields(type));
        Map<String, String> all = withDefaults(fields, settings);
        for (Field extra :
                leaves(type).flatMap(leaf -> declared(leaf, all).stream()).toList()) {
            require(
                    fields.stream().noneMatch(field -> field.name().equals(extra.name())),
                    "the parameter '%s' is declared, but there is one of that name already",
                    extra.name());
            fields.add(extra);
        }
        return fields;
    }

    /** The defaults, overridden by presets, then by the settings. An unknown key or a bad value is an {@link InputException}. */
    public static <P extends Record> P bind(Class<P> type, Map<String, String> settings) {
        List<String> names = fields(type, settings).stream().map(Field::name).toList();
        for (String key : settings.keySet()) {
            if (!names.contains(key)) {
                throw Names.unknown("parameter", key, names);
            }
        }
        return construct(type, withDefaults(fields(type), settings));
    }

    /** Every parameter as a user would type it, in declared order. {@link #bind} is its inverse. */
    public static Map<String, String> settings(Record parameters) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (RecordComponent component : Records.components(parameters.getClass())) {
            try {
                switch (component.getAccessor().invoke(parameters)) {
                    case Record nested -> settings.putAll(settings(nested));
                    case Map<?, ?> declared -> declared.forEach((key, value) -> settings.put(text(key), text(value)));
                    case Object value -> settings.put(Names.kebab(component.getName()), text(value));
                }
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException("cannot read " + component, e);
            }
        }
        return settings;
    }

    /** A copy in which these settings have changed. */
    @SuppressWarnings("unchecked") // a record's class is final
    public static <P extends Record> P with(P parameters, Map<String, ?> changes) {
        Map<String, String> all = settings(parameters);
        changes.forEach((key, value) -> all.put(key, text(value)));
        return bind((Class<P>) parameters.getClass(), all);
    }

    private static Stream<RecordComponent> leaves(Class<?> type) {
        return Records.components(type).stream()
                .flatMap(part -> part.getType().isRecord() ? leaves(part.getType()) : Stream.of(part));
    }

    private static Stream<Field> fieldsOf(RecordComponent component) {
        if (!component.getType().isRecord()) {
            return Stream.of(field(component));
        }
        Map<String, String> changed = Stream.ofNullable(component.getAnnotation(Defaults.class))
                .flatMap(defaults -> Stream.of(defaults.value()))
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        return fields(component.getType().asSubclass(Record.class)).stream()
                .map(field -> field.withDefault(
                        changed.getOrDefault(field.name(), field.about().value())));
    }

    private static Field field(RecordComponent component) {
        Parameter about =
                Objects.requireNonNull(component.getAnnotation(Parameter.class), () -> component + " lacks @Parameter");
        return new Field(Names.kebab(component.getName()), component.getType(), About.of(about));
    }

    private static List<Field> declared(RecordComponent component, Map<String, String> settings) {
        Declared declared = component.getAnnotation(Declared.class);
        return declared == null ? List.of() : create(declared.value()).declare(settings);
    }

    private static Map<String, String> withDefaults(List<Field> fields, Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(settings);
        for (Field field : fields) {
            if (Preset.class.isAssignableFrom(field.type())) {
                ((Preset) field.parse(all)).defaults().forEach(all::putIfAbsent);
            }
        }
        fields.forEach(field -> all.putIfAbsent(field.name(), field.about().value()));
        return all;
    }

    private static <T> T construct(Class<T> type, Map<String, String> settings) {
        return create(
                type,
                Records.components(type).stream()
                        .map(component -> value(component, settings))
                        .toArray());
    }

    private static Object value(RecordComponent component, Map<String, String> settings) {
        if (component.isAnnotationPresent(Declared.class)) {
            Map<String, String> values = new LinkedHashMap<>();
            declared(component, settings).forEach(field -> values.put(field.name(), text(field.parse(settings))));
            return Collections.unmodifiableMap(values);
        }
        Class<?> type = component.getType();
        return type.isRecord() ? construct(type, settings) : field(component).parse(settings);
    }

    /** By the canonical constructor of a record, or else by the one without arguments. */
    private static <T> T create(Class<T> type, Object... values) {
        Class<?>[] types =
                Records.components(type).stream().map(RecordComponent::getType).toArray(Class<?>[]::new);
        try {
            return type.getConstructor(types).newInstance(values);
        } catch (ReflectiveOperationException e) {
            if (e instanceof InvocationTargetException && e.getCause() instanceof InputException rejected) {
                throw rejected;
            }
            throw new IllegalArgumentException("cannot construct " + type, e);
        }
    }

    private static String text(Object value) {
        return switch (value) {
            case Enum<?> constant -> Names.of(constant);
            case Double number -> plain(number);
            default -> value.toString();
        };
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
