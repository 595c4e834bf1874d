package org.twinlux.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.function.UnaryOperator;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Run;
import org.twinlux.core.path.PathMethod;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.text.Resources;

/** A real twin of the path tracer with a fault planted in its shaders, or in the scene that it is given. */
final class Mutant extends PathMethod {
    private static final String SHADERS = "org/twinlux/gpu/shaders/";

    private final Method<?> twin;
    private final ClassLoader resources;
    private final UnaryOperator<Shape> edit;
    private final String shape;

    private Mutant(Backend backend, ClassLoader resources, String shape, UnaryOperator<Shape> edit) {
        twin = Bench.METHODS.find(Methods.PATH, backend);
        this.resources = resources;
        this.shape = shape;
        this.edit = edit;
    }

    /** The GPU twin, with the one occurrence of a snippet replaced. */
    static Mutant ofShader(String file, String snippet, String replacement) {
        String source = Resources.text(Mutant.class, "/" + SHADERS + file);
        assertThat(source).as("%s, where a fault is planted", file).containsOnlyOnce(snippet);
        ClassLoader resources = new ClassLoader(Mutant.class.getClassLoader()) {
            @Override
            public InputStream getResourceAsStream(String name) {
                return name.equals(SHADERS + file)
                        ? new ByteArrayInputStream(
                                source.replace(snippet, replacement).getBytes(UTF_8))
                        : super.getResourceAsStream(name);
            }
        };
        return new Mutant(Backend.GPU, resources, null, null);
    }

    /** A twin that misreads the shape of this name. */
    static Mutant ofShape(Backend backend, String shape, UnaryOperator<Shape> edit) {
        return new Mutant(backend, Mutant.class.getClassLoader(), shape, edit);
    }

    /** The installed methods, with this one in its twin's place. */
    Methods installed() {
        return new Methods(Bench.METHODS.all().stream()
                .<Method<?>>map(method -> method.equals(twin) ? this : method)
                .toList());
    }

    @Override
    public Backend backend() {
        return twin.backend();
    }

    @Override
    public List<String> devices() {
        return twin.devices();
    }

    @Override
    public Run start(Job job, PathParameters parameters) {
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        thread.setContextClassLoader(resources);
        try {
            Job given = shape == null ? job : Job.of(edited(job.scene().source()), job.film(), job.seed());
            return ((PathMethod) twin).start(given, parameters);
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    private CompiledScene edited(Scene scene) {
        List<Shape> shapes = scene.shapes().stream()
                .map(old -> old.name().equals(shape) ? edit.apply(old) : old)
                .toList();
        assertThat(shapes).as("the shapes, with '%s' edited", shape).isNotEqualTo(scene.shapes());
        return CompiledScene.of(new Scene(
                scene.camera(),
                scene.film(),
                scene.maxDepth(),
                scene.samplesPerPixel(),
                shapes,
                scene.instances(),
                scene.lights()));
    }
}
