package org.twinlux.experiments.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameters;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;
import picocli.CommandLine.Option;

/** The options of every command that runs a method. */
final class MethodOptions {
    @Option(
            names = "--method",
            paramLabel = "M",
            description = "See 'twinlux list methods' (default: path; lightmap, to bake; all, for checks).")
    private @Nullable String name;

    @Option(
            names = "--max-depth",
            paramLabel = "N",
            description = "1 shows emitters, 2 is direct light, -1 is unlimited (default: the scene's).")
    private @Nullable Integer maxDepth;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Sets a parameter of the method.")
    private Map<String, String> settings = new LinkedHashMap<>();

    /** Null unless the user named a method. */
    @Nullable
    String name() {
        return name;
    }

    Method<?> find(Methods methods, Backend backend) {
        return find(methods, name == null ? Methods.PATH : name, backend);
    }

    /** Checks the settings too, which is quick, while loading a scene may not be. */
    Method<?> find(Methods methods, String methodName, Backend backend) {
        Method<?> method = methods.find(methodName, backend);
        var _ = Renderer.withoutScene(method, settings());
        return method;
    }

    Map<String, String> settings() {
        Map<String, String> all = new LinkedHashMap<>(settings);
        if (maxDepth != null) {
            String other = all.put(Parameters.MAX_DEPTH, maxDepth.toString());
            InputException.require(other == null, "give --max-depth or --set max-depth, not both");
        }
        return all;
    }
}
