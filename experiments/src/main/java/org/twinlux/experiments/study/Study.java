package org.twinlux.experiments.study;

import java.util.List;
import java.util.OptionalInt;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.results.Provenance;

/** A study with everything checked: its scenes are loaded, its parameters bound and its devices found. */
public record Study(
        String name,
        String description,
        List<Subject> scenes,
        int seeds,
        ReferenceSize referenceSize,
        List<Metric> metrics) {

    /** A scene and all that is rendered of it. The variants are grouped by backend. */
    public record Subject(String name, Scene scene, Film film, List<Variant> variants, Renderer<?> reference) {}

    /** A variant on one backend. */
    public record Variant(String group, String name, Renderer<?> renderer, Budget budget, String device) {
        String fullName() {
            return Provenance.fullName(group, name);
        }

        String budgetText() {
            return budget instanceof Budget.Steps(int steps) ? renderer.steps(steps) : budget.toString();
        }
    }

    /** Steps over all replicates: an exact number, or a cap on growth, or neither. */
    public record ReferenceSize(OptionalInt spp, OptionalInt maxSpp) {}
}
