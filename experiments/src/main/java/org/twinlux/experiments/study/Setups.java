package org.twinlux.experiments.study;

import org.twinlux.core.Names;
import org.twinlux.core.method.Method;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Plugins;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.results.Provenance;

/** Describes a renderer for keys and for the record. */
public final class Setups {
    private Setups() {}

    /** All that its images depend on, beside the scene, the film and the seed. */
    public static Provenance.Setup of(Renderer<?> renderer, Scene scene) {
        Method<?> method = renderer.method();
        return new Provenance.Setup(
                method.name(),
                Names.of(method.backend()),
                Names.of(renderer.convergence()),
                method.stepUnit(),
                renderer.settings(),
                Hashes.of(
                        // A plug-in may call any part of twinlux, and include any of its shaders.
                        Plugins.behind(renderer).isEmpty()
                                ? Hashes.ofCode(Scene.class, method.getClass(), method.parameters())
                                : Hashes.ofClassPath(),
                        renderer.inputs(scene).stream().map(Hashes::ofTree).toList()));
    }
}
