package org.twinlux.experiments.render;

import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;

/** The methods that can be chosen, by name and backend. */
public record Methods(List<Method<?>> all) {
    /** The unbiased path tracer: the default method, and the one that renders references. */
    public static final String PATH = "path";

    /** Those on the class path, and in the {@link Plugins}. */
    public static Methods installed() {
        return new Methods(List.of()).with(_ -> true);
    }

    /** These, and those in the {@link Plugins} that have been added since. */
    public Methods withPlugins() {
        return with(
                type -> type.getClassLoader() instanceof Plugins && all.stream().noneMatch(type::isInstance));
    }

    @SuppressWarnings("rawtypes") // a class literal has no type arguments
    private Methods with(Predicate<Class<?>> wanted) {
        Stream<Method<?>> found = ServiceLoader.load(Method.class).stream()
                .filter(provider -> wanted.test(provider.type()))
                .<Method<?>>map(ServiceLoader.Provider::get);
        return new Methods(Stream.concat(all.stream(), found)
                .sorted(Comparator.<Method<?>, String>comparing(Method::name).thenComparing(Method::backend))
                .toList());
    }

    public List<String> names() {
        return all.stream().map(Method::name).distinct().toList();
    }

    /** The built-in methods that need no settings, which a complete folder of goldens covers. */
    public List<String> standard() {
        return all.stream()
                .filter(method -> method.hasDefaults() && !(method.getClass().getClassLoader() instanceof Plugins))
                .map(Method::name)
                .distinct()
                .toList();
    }

    /** The method on each backend that it offers. */
    public List<Method<?>> twins(String name) {
        List<Method<?>> twins =
                all.stream().filter(method -> method.name().equals(name)).toList();
        if (twins.isEmpty()) {
            throw Names.unknown("method", name, names());
        }
        return twins;
    }

    public Method<?> find(String name, Backend backend) {
        List<Method<?>> found =
                twins(name).stream().filter(twin -> twin.backend() == backend).toList();
        InputException.require(!found.isEmpty(), "method '%s' has no %s backend", name, Names.of(backend));
        InputException.require(
                found.size() == 1, "several %s methods on the class path are named '%s'", Names.of(backend), name);
        return found.getFirst();
    }
}
