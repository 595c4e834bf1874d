package org.twinlux.experiments.study;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.results.Provenance;

/**
 * A study with everything checked: its scenes are loaded and its parameters bound.
 *
 * @param groups their descriptions, by name
 * @param scores the findings are stated in the first
 */
public record Study(
        String name,
        String description,
        Map<String, String> groups,
        List<Subject> scenes,
        int seeds,
        boolean warmUp,
        Splits splits,
        List<Score> scores) {

    /** A scene and all that is rendered of it. The variants are grouped by backend. */
    public record Subject(String name, Shot shot, List<Variant> variants) {
        public List<Standard> standards() {
            return variants.stream()
                    .flatMap(variant -> variant.standards().stream())
                    .distinct()
                    .toList();
        }
    }

    /**
     * A variant on one backend.
     *
     * @param standards that of its picture, then those of its scored layers
     */
    public record Variant(
            String group,
            String name,
            Renderer<?> renderer,
            Provenance.Setup setup,
            Budget budget,
            List<Standard> standards) {
        public String fullName() {
            return Provenance.fullName(group, name);
        }

        public String budgetText() {
            return budget instanceof Budget.Steps(int steps) ? renderer.steps(steps) : budget.toString();
        }

        public Standard picture() {
            return standards.getFirst();
        }

        /** Null unless it makes a moving image. */
        public @Nullable Frames frames() {
            return picture().frames();
        }

        public Variant withBudget(Budget other) {
            return new Variant(group, name, renderer, setup, other, standards);
        }
    }

    /** A metric of the picture, or of one of a method's gauges. */
    public record Score(String layer, Metric metric) {
        public String name() {
            return layer.equals(Standard.PICTURE) ? metric.name() : layer + "/" + metric.name();
        }

        public String formula() {
            return metric.formula() + (layer.equals(Standard.PICTURE) ? "" : ", over the method's " + layer);
        }
    }

    /** Where along a curve the error is split into bias and variance. Each place keeps an image of every run. */
    public enum Splits {
        NONE,
        END,
        CURVE
    }

    /** The first metric of the picture, which says whether bias and variance are trimmed. */
    public Metric pictureMetric() {
        return scores(Standard.PICTURE).stream().map(Score::metric).findFirst().orElse(Metrics.RELMSE);
    }

    /** The scores of the picture or of one layer. */
    public List<Score> scores(String layer) {
        return scores.stream().filter(score -> score.layer().equals(layer)).toList();
    }
}
