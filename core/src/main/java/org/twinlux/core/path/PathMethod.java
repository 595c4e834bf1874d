package org.twinlux.core.path;

import java.util.Map;
import org.twinlux.core.method.Method;

/** The path tracer, as the harness sees either twin. One step is one sample in every pixel. */
public abstract class PathMethod implements Method<PathParameters> {
    @Override
    public String name() {
        return "path";
    }

    @Override
    public String summary() {
        return "unbiased reference path tracer";
    }

    @Override
    public Class<PathParameters> parameters() {
        return PathParameters.class;
    }

    @Override
    public Convergence convergence(PathParameters parameters) {
        return Convergence.UNBIASED;
    }

    @Override
    public Map<String, String> controls() {
        return Map.of("guiding", "false");
    }

    @Override
    public boolean mergeable() {
        return true;
    }
}
