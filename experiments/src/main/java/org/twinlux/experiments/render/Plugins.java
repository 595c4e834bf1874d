package org.twinlux.experiments.render;

import static org.twinlux.core.InputException.require;

import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Parameter;
import org.twinlux.core.method.Parameters;

/**
 * Users' jars, and their folders of shaders, as the thread's context class loader. That is where services and shaders
 * are looked for. A user's shader comes before the built-in one of the same path; a class never does.
 */
public final class Plugins extends URLClassLoader {
    private static final String SHADERS = "org/twinlux/gpu/shaders/";

    private final List<Path> code;
    private final List<Path> shaders;

    private Plugins(List<Path> code, List<Path> shaders, ClassLoader parent) {
        super(code.stream().map(Plugins::url).toArray(URL[]::new), parent);
        this.code = List.copyOf(code);
        this.shaders = List.copyOf(shaders);
    }

    /** Adds what {@code TWINLUX_PLUGINS} and {@code TWINLUX_SHADERS} list. */
    public static void add(Map<String, String> environment) {
        add(paths(environment, "TWINLUX_PLUGINS"), paths(environment, "TWINLUX_SHADERS"));
    }

    /** For this thread and those that it starts. {@code code} holds jars, or folders of classes. */
    public static void add(List<Path> code, List<Path> shaders) {
        code.forEach(Plugins::requireCode);
        shaders.forEach(Plugins::requireShaders);
        if (!code.isEmpty() || !shaders.isEmpty()) {
            Thread thread = Thread.currentThread();
            thread.setContextClassLoader(new Plugins(code, shaders, thread.getContextClassLoader()));
        }
    }

    /**
     * The jars and folders whose contents can change this renderer's images. A built-in method reaches users' classes
     * only through a name that a setting gives, so adding a plug-in leaves other results valid.
     */
    public static List<Path> behind(Renderer<?> renderer) {
        Map<String, String> settings = renderer.settings();
        boolean named = renderer.method().getClass().getClassLoader() instanceof Plugins
                || Parameters.fields(renderer.method().parameters()).stream()
                        .anyMatch(field -> field.type() == String.class
                                && field.about().text() == Parameter.Text.PLAIN
                                && !field.about().value().equals(settings.get(field.name())));
        boolean gpu = renderer.method().backend() == Backend.GPU;
        return Stream.iterate(
                        Thread.currentThread().getContextClassLoader(),
                        Plugins.class::isInstance,
                        ClassLoader::getParent)
                .map(Plugins.class::cast)
                .flatMap(plugins -> Stream.concat(
                        plugins.code.stream().filter(jar -> named || (gpu && replacesShaders(jar))),
                        plugins.shaders.stream().filter(_ -> gpu)))
                .toList();
    }

    @Override
    public @Nullable URL getResource(String name) {
        if (!name.startsWith(SHADERS)) {
            return super.getResource(name);
        }
        URL own = shaders.stream()
                .map(folder -> folder.resolve(name.substring(SHADERS.length())))
                .filter(Files::isRegularFile)
                .findFirst()
                .map(Plugins::url)
                .orElseGet(() -> findResource(name));
        return own != null ? own : super.getResource(name);
    }

    private static List<Path> paths(Map<String, String> environment, String variable) {
        return Arrays.stream(environment.getOrDefault(variable, "").split(File.pathSeparator, -1))
                .filter(path -> !path.isBlank())
                .map(Path::of)
                .toList();
    }

    private static void requireCode(Path path) {
        require(Files.exists(path), "there is no plug-in %s", path);
        require(
                contents(path).stream().anyMatch(name -> name.endsWith(".class") || name.startsWith(SHADERS)),
                "the plug-in %s holds no classes or shaders; name each jar, not their folder",
                path);
    }

    /** A file in the wrong subfolder would leave the built-in shader in use. */
    private static void requireShaders(Path folder) {
        require(Files.isDirectory(folder), "there is no folder of shaders %s", folder);
        require(
                contents(folder).stream().anyMatch(name -> isBuiltIn(SHADERS + name)),
                "no file in %s replaces a shader; its path there must be the one that #include names, such as"
                        + " bsdf/fresnel.glsl",
                folder);
    }

    private static boolean replacesShaders(Path jar) {
        return contents(jar).stream().anyMatch(name -> name.startsWith(SHADERS) && isBuiltIn(name));
    }

    private static boolean isBuiltIn(String resource) {
        return Plugins.class.getResource("/" + resource) != null;
    }

    /** The paths of the files in a jar or a folder. */
    private static List<String> contents(Path path) {
        try {
            if (Files.isDirectory(path)) {
                try (Stream<Path> files = Files.walk(path.toRealPath())) {
                    return files.filter(Files::isRegularFile)
                            .map(path.toRealPath()::relativize)
                            .map(file -> file.toString().replace(File.separatorChar, '/'))
                            .toList();
                }
            }
            try (JarFile jar = new JarFile(path.toFile())) {
                return jar.stream()
                        .filter(entry -> !entry.isDirectory())
                        .map(entry -> entry.getName())
                        .toList();
            }
        } catch (IOException e) {
            throw new InputException("cannot read the plug-in " + path + ": " + e.getMessage(), e);
        }
    }

    private static URL url(Path path) {
        try {
            return path.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new IllegalStateException("every file has a URL", e);
        }
    }
}
