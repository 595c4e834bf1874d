package org.twinlux.experiments.render;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.twinlux.core.MachineException;
import org.twinlux.core.Names;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.ParameterFiles;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.text.Numbers;

/** One twin of a method, with its parameters bound. */
public record Renderer<P extends Record>(Method<P> method, P parameters) {
    /** The settings over the method's defaults, except that the depth defaults to the scene's. */
    public static <P extends Record> Renderer<P> of(Method<P> method, Map<String, String> settings, Scene scene) {
        return of(method, settings, scene.maxDepth());
    }

    /** As {@link #of}, but over the method's {@link Method#controls}, for a run that is compared with others. */
    public static <P extends Record> Renderer<P> controlled(
            Method<P> method, Map<String, String> settings, Scene scene) {
        return of(method, overControls(method, settings), scene);
    }

    /** To check settings before a scene is loaded. Unless they give a depth, it is some finite one. */
    public static <P extends Record> Renderer<P> withoutScene(Method<P> method, Map<String, String> settings) {
        return of(method, overControls(method, settings), 16);
    }

    private static Map<String, String> overControls(Method<?> method, Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(method.controls());
        all.putAll(settings);
        return all;
    }

    private static <P extends Record> Renderer<P> of(Method<P> method, Map<String, String> settings, int depth) {
        Map<String, String> all = new HashMap<>(settings);
        if (Parameters.fields(method.parameters()).stream()
                .anyMatch(field -> field.name().equals(Parameters.MAX_DEPTH))) {
            all.putIfAbsent(Parameters.MAX_DEPTH, Integer.toString(depth));
        }
        return new Renderer<>(method, Parameters.bind(method.parameters(), all));
    }

    /** Every parameter, as a user would type it. */
    public Map<String, String> settings() {
        return Parameters.settings(parameters);
    }

    public Method.Convergence convergence() {
        return method.convergence(parameters);
    }

    /** So many steps in words, such as "8 spp" or "8 frames". */
    public String steps(long count) {
        return Numbers.counted(count, method.stepUnit());
    }

    public OptionalDouble relativeBias(int steps) {
        return method.relativeBias(parameters, steps);
    }

    public Map<String, Map<String, String>> gauges() {
        return method.gauges(parameters);
    }

    /** The device that a run will use; a {@link MachineException} if there is none. */
    public String device() {
        return device(method);
    }

    public static String device(Method<?> method) {
        List<String> devices = method.devices();
        if (devices.isEmpty()) {
            throw new MachineException("this machine has no device for the " + Names.of(method.backend())
                    + " backend, which needs a Vulkan driver");
        }
        return devices.getFirst();
    }

    /** The files and folders whose contents an image depends on, beyond the scene and the method's own code. */
    public List<Path> inputs(Scene scene) {
        return Stream.of(Plugins.behind(this), ParameterFiles.of(parameters), method.inputs(parameters, scene))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    public Run start(Job job) {
        return method.start(job, parameters);
    }
}
