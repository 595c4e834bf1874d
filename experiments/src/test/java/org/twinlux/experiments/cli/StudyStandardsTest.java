package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.experiments.results.Provenance;

/** What variants are scored against, and what is shown of them. */
class StudyStandardsTest extends CommandTest {
    private double value(String variant, String metric) {
        return csv("results.csv").stream()
                .filter(row ->
                        row.get("variant").equals(variant) && row.get("metric").equals(metric))
                .filter(row -> row.get("step").equals("4"))
                .mapToDouble(row -> number(row, "value"))
                .average()
                .orElse(Double.NaN);
    }

    @Test
    void eachVariantsReferenceShowsTheSceneAsItsMethodSeesIt() throws IOException {
        other.framing = scene -> scene.seenBy(scene.camera(), new Film(16, 12, new Filter.Point()));
        study("filter: tent\nseeds: 1\nreference: {spp: 8}\nvariants: {a: {}, b: {method: other}, c: {sigma: 1}}")
                .succeeded();
        Provenance.SceneRun scene = provenance().scenes().getFirst();
        assertThat(scene.variants())
                .extracting(variant -> scene.reference(variant).filter())
                .containsExactly("tent", "point", "tent");
        assertThat(scene.references())
                .extracting(reference -> reference.setup().method())
                .containsExactly("path", "path");
        assertThat(cpu.calls.stream()
                        .filter(call -> call.seed().key() < 0)
                        .map(call -> call.job().film().filter()))
                .containsOnly(Filter.named("tent"), new Filter.Point());
    }

    /** The fake's gauge is twice its picture, so its mse is 4 (sigma^2 / n + bias^2). */
    @Test
    void aLayerIsScoredAgainstTheReferenceThatItsMethodNames() throws IOException {
        other.gauges = Map.of("texels", Map.of("sigma", "0.001"));
        String lines = """
                size: 64x32
                seeds: 2
                budget: {spp: 4}
                reference: {spp: 8, layers: {texels: {spp: 16}}}
                variants: {plain: {method: other}, biased: {method: other, bias: 0.05}, none: {}}
                metrics: [%s]""";
        study(lines.formatted("mse, texels/mse")).succeeded();
        assertThat(value("plain", "texels/mse")).isCloseTo(0.01, withinPercentage(6));
        assertThat(value("biased", "texels/mse")).isCloseTo(0.02, withinPercentage(6));
        assertThat(value("none", "texels/mse")).isNaN();
        assertThat(other.referenceSteps()).isEqualTo(16);
        assertThat(reference().floors().get("texels/mse").noise()).isCloseTo(4e-6 / 16, withinPercentage(6));

        study(lines.formatted("texels/mse")).failed(2, "'none' has no texels");
    }

    @Test
    void slowerVariantsHaveAPictureAtTheTimeOfTheQuickest() throws IOException {
        study("set: {max-depth: -1}\nseeds: 3\nbudget: {spp: 12}\nvary: {cost: [0.01, 0.04]}\nbias-variance: curve")
                .succeeded();
        List<Provenance.VariantRun> variants = provenance().scenes().getFirst().variants();
        assertThat(variants.getFirst().pictures())
                .extracting(Provenance.Picture::step)
                .containsExactly(12);
        assertThat(variants.getLast().pictures())
                .allMatch(picture -> Files.exists(results().resolve(picture.file())))
                .extracting(Provenance.Picture::step)
                .containsExactly(3, 12);
        assertThat(variants.getFirst().splits())
                .allSatisfy(split -> assertThat(split.variance().value() * split.step())
                        .isCloseTo(0.01 / 0.26, withinPercentage(15)))
                .extracting(Provenance.Split::step)
                .containsExactly(1.0, 2.0, 4.0, 8.0, 12.0);
    }

    @Test
    void aGroupMayHaveItsOwnReferenceAndKeepsItWhenFrozen() throws IOException {
        String lines = """
                seeds: 1
                budget: {spp: 2}
                reference: {max-spp: 16}
                groups:
                  usual: {}
                  larger: {reference: {max-spp: 24}}
                  other: {reference: {method: other, spp: 8}}""";
        study(lines).succeeded();
        Provenance.SceneRun scene = provenance().scenes().getFirst();
        assertThat(scene.variants())
                .extracting(scene::reference)
                .extracting(reference -> reference.setup().method() + " " + reference.spp())
                .containsExactly("path 16", "path 24", "other 8");

        twinlux("freeze", results()).succeeded();
        study(lines).succeeded();
        assertThat(provenance().scenes().getFirst()).isEqualTo(scene);
    }
}
