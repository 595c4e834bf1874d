package org.twinlux.gpu.vulkan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.twinlux.core.InputException;

/**
 * One variant of a shader. The thread's context class loader finds its files, so a plug-in can replace any one.
 *
 * @param texts of included files that are no resources, by their paths
 */
record ShaderSource(String path, Map<String, String> defines, Map<String, String> texts) {
    private static final String ROOT = "org/twinlux/gpu/shaders/";

    /** What may be an include. It gives the path only if it is spelt in the usual way. */
    private static final Pattern INCLUDE =
            Pattern.compile("#(?:include \"([\\w./-]+)\"|\\s*(?:include|/\\*)|\\w*\\s*\\\\)");

    String main() {
        return read(path).orElseThrow(() -> new InputException(missing(path)));
    }

    Optional<String> included(String file) {
        return Optional.ofNullable(texts.get(file)).or(() -> read(file));
    }

    /**
     * All that the code depends on: the defines, and every file that is included under any condition. Empty if only a
     * preprocessor can tell which those are.
     */
    Optional<String> whole() {
        StringBuilder whole = new StringBuilder(path);
        new TreeMap<>(defines)
                .forEach((name, value) ->
                        whole.append('\0').append(name).append('=').append(value));
        return append(main(), whole, new HashSet<>()) ? Optional.of(whole.toString()) : Optional.empty();
    }

    private boolean append(String text, StringBuilder whole, Set<String> seen) {
        whole.append('\0').append(text);
        for (Matcher include = INCLUDE.matcher(text); include.find(); ) {
            String file = include.group(1);
            if (file == null || (seen.add(file) && !append(included(file).orElse(missing(file)), whole, seen))) {
                return false;
            }
        }
        return true;
    }

    static ClassLoader loader() {
        return Thread.currentThread().getContextClassLoader();
    }

    static String missing(String path) {
        return "there is no shader /" + ROOT + path;
    }

    private static Optional<String> read(String path) {
        try (InputStream in = loader().getResourceAsStream(ROOT + path)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
