package org.twinlux.experiments.external;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;

/** Another renderer's command line. The backend only says which of this machine's devices the command uses. */
public abstract sealed class External implements Method<ExternalParameters> {
    private final Set<Invocation> tried = ConcurrentHashMap.newKeySet();

    public static final class OnCpu extends External {
        @Override
        public Backend backend() {
            return Backend.CPU;
        }
    }

    public static final class OnGpu extends External {
        @Override
        public Backend backend() {
            return Backend.GPU;
        }
    }

    @Override
    public String name() {
        return "external";
    }

    @Override
    public String summary() {
        return "another renderer's command line";
    }

    @Override
    public Class<ExternalParameters> parameters() {
        return ExternalParameters.class;
    }

    @Override
    public Convergence convergence(ExternalParameters parameters) {
        return parameters.convergence();
    }

    @Override
    public boolean mergeable() {
        return false;
    }

    @Override
    public boolean hasDefaults() {
        return false;
    }

    @Override
    public List<Path> inputs(ExternalParameters parameters, Scene scene) {
        return Invocation.sceneFiles(parameters, scene);
    }

    /** By the path tracer's names for them, so that the two are compared. */
    @Override
    public List<String> devices() {
        return Methods.installed().find(Methods.PATH, backend()).devices();
    }

    @Override
    public Run start(Job job, ExternalParameters parameters) {
        require(job.firstStep() == 0, "another renderer always begins with its first sample");
        Invocation invocation = Invocation.of(job, parameters);
        ExternalRun run = new ExternalRun(job, parameters, invocation, Renderer.device(this));
        try {
            if (!tried.contains(invocation)) {
                run.requireSeedsToMatter();
                tried.add(invocation);
            }
        } catch (RuntimeException e) {
            run.close();
            throw e;
        }
        return run;
    }
}
