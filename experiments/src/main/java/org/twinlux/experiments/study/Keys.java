package org.twinlux.experiments.study;

import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.core.Names;
import org.twinlux.core.scene.ContentHash;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.results.Provenance;

/** The keys of one scene's stored work. Each covers all that the work depends on, and no name that a user chose. */
record Keys(Study study, Study.Subject subject, String sceneHash) {
    static Keys of(Study study, Study.Subject subject) {
        return new Keys(study, subject, ContentHash.of(subject.scene()));
    }

    static Provenance.Setup setup(Renderer<?> renderer) {
        return new Provenance.Setup(
                renderer.method().name(),
                Names.of(renderer.method().backend()),
                Names.of(renderer.convergence()),
                renderer.method().stepUnit(),
                renderer.settings(),
                Hashes.ofCode(
                        Scene.class,
                        renderer.method().getClass(),
                        renderer.method().parameters()));
    }

    String reference() {
        return image(subject.reference());
    }

    /** A run to the end of the budget. The machine and the harness decide its times, and so a time budget's image. */
    String pilot(Study.Variant variant) {
        return Hashes.of(
                image(variant.renderer()),
                variant.budget(),
                variant.device(),
                Provenance.Machine.current(),
                Hashes.ofCode(Keys.class));
    }

    String cell(Study.Variant variant, int seed, int referenceSteps) {
        return Hashes.of(
                pilot(variant),
                seed,
                reference(),
                referenceSteps,
                study.metrics().stream().map(Metric::name).sorted().toList());
    }

    /** Of all seeds. */
    List<String> cells(Study.Variant variant, int referenceSteps) {
        return IntStream.rangeClosed(1, study.seeds())
                .mapToObj(seed -> cell(variant, seed, referenceSteps))
                .toList();
    }

    private String image(Renderer<?> renderer) {
        Film film = subject.film();
        return Hashes.of(Provenance.FORMAT, sceneHash, film.toString(), setup(renderer));
    }
}
