package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Plugins;
import org.twinlux.experiments.render.Renderer;

class PluginsTest extends CommandTest {
    private static final Path EXAMPLE = Path.of("..", "examples", "plugin");
    private static final String FRESNEL = "org/twinlux/gpu/shaders/bsdf/fresnel.glsl";

    private final ClassLoader usual = Thread.currentThread().getContextClassLoader();
    private final Scene scene = Scenes.load("floor", Path.of(""), Map.of());

    @AfterEach
    void forgetPlugins() {
        Thread.currentThread().setContextClassLoader(usual);
    }

    private static void tool(String name, Object... arguments) {
        String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
                .as(name)
                .isZero();
    }

    private Path compile(Path source) {
        Path classes = folder.resolve("classes");
        tool("javac", "-cp", twinlux("class-path").succeeded().out().strip(), "-d", classes, source);
        return classes;
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private List<Path> inputs(String method, Backend backend, Map<String, String> settings) {
        return Renderer.of(Methods.installed().find(method, backend), settings, scene)
                .inputs(scene);
    }

    @Test
    void theExampleIsBuiltAndRunAsItsPageSays() throws IOException {
        methods = Methods.installed();
        Path classes = compile(EXAMPLE.resolve("Example.java"));
        tool("jar", "cf", folder.resolve("example.jar"), "-C", classes, ".", "-C", EXAMPLE, "META-INF");
        study(Files.readString(EXAMPLE.resolve("study.yaml")).replace("48x27", "8x6\nwarm-up: false"))
                .succeeded();
        assertThat(csv("results.csv"))
                .filteredOn(row -> row.get("variant").equals("kernel=biweight")
                        && row.get("metric").equals("worst-pixel"))
                .isNotEmpty()
                .allMatch(row -> number(row, "value") > 0);
    }

    @Test
    void aMethodOfOnesOwnIsFoundAndLeavesOtherResultsValid() throws IOException {
        Path classes = compile(write("Mine.java", """
                import org.twinlux.core.method.*;
                import org.twinlux.core.path.*;

                public class Mine extends PathMethod {
                    final PathMethod path = new org.twinlux.cpu.path.CpuPath();
                    public String name() { return "mine"; }
                    public Backend backend() { return Backend.CPU; }
                    public java.util.List<String> devices() { return path.devices(); }
                    public Run start(Job job, PathParameters parameters) { return path.start(job, parameters); }
                }
                """));
        write("classes/META-INF/services/org.twinlux.core.method.Method", "Mine");
        Plugins.add(Map.of("TWINLUX_PLUGINS", classes.toString()));
        methods = methods.withPlugins();
        twinlux("render", "floor", "-o", folder.resolve("a.pfm"), "--size", "2x2", "--method", "mine")
                .succeeded();
        assertThat(methods.standard()).doesNotContain("mine");
        assertThat(inputs("mine", Backend.CPU, Map.of())).containsExactly(classes);
        assertThat(inputs("photon", Backend.CPU, Map.of("kernel", "box"))).containsExactly(classes);
        assertThat(inputs("path", Backend.GPU, Map.of())).isEmpty();
    }

    @Test
    void aShaderIsReplacedForTheGpuAlone() throws IOException {
        write("shaders/bsdf/fresnel.glsl", "mine");
        Plugins.add(List.of(), List.of(folder.resolve("shaders")));
        try (var in = Thread.currentThread().getContextClassLoader().getResourceAsStream(FRESNEL)) {
            assertThat(in).hasContent("mine");
        }
        assertThat(inputs("path", Backend.GPU, Map.of())).containsExactly(folder.resolve("shaders"));
        assertThat(inputs("path", Backend.CPU, Map.of())).isEmpty();
    }

    @Test
    void whatWouldHaveNoEffectIsRefused() throws IOException {
        Path loose = write("loose/fresnel.glsl", "mine");
        assertThatThrownBy(() -> Plugins.add(List.of(), List.of(loose.getParent())))
                .hasMessageContaining("replaces a shader");
        assertThatThrownBy(() -> Plugins.add(List.of(loose.getParent()), List.of()))
                .hasMessageContaining("name each jar");
        assertThatThrownBy(() -> Plugins.add(List.of(loose), List.of()))
                .hasMessageContaining("cannot read the plug-in");
        assertThatThrownBy(() -> Plugins.add(Map.of("TWINLUX_PLUGINS", "absent.jar")))
                .hasMessageContaining("no plug-in");
    }
}
