package org.twinlux.experiments.truth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.InputException;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Twin;

/** An image depends on its seed and its samples, and on nothing else. */
@OnBothTwins
class DeterminismTest {
    private final Twin twin;

    DeterminismTest(Twin twin) {
        this.twin = twin;
    }

    /** On a GPU, the small film gives each pixel several slots. */
    @ParameterizedTest
    @CsvSource({"67, 41, 7", "5, 3, 301"})
    void threadsStepsAndResumingLeaveNoMark(int width, int height, int samples) {
        Job job = Job.of(EVERYTHING, new Film(width, height, Filter.named("gaussian")), Seed.of(5))
                .withAllLayers();
        Layers whole;
        byte[] state;
        try (Run run = twin.start(job.withThreads(1))) {
            whole = Twin.finish(run, samples);
            run.restart(job.seed());
            run.advance(1);
            run.advance(0);
            run.advance(samples / 2);
            state = run.save();
            Twin.assertIdentical(Twin.finish(run, samples - run.steps()), whole);
        }
        try (Run run = twin.start(job.withThreads(16))) {
            run.restore(state);
            Twin.assertIdentical(Twin.finish(run, samples - run.steps()), whole);
            run.restart(Seed.of(6));
            assertThatThrownBy(() -> run.restore(state)).isInstanceOf(InputException.class);
        }
        Twin.assertIdentical(twin.render(job.withThreads(3), samples), whole);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, Integer.MAX_VALUE - 400})
    void rangesOfStepsMerge(int first) {
        Job job = Twin.job(Sets.furnace(Mesh.CUBE, 0.5).film(5, 3).compile());
        float[] whole = twin.render(job.withFirstStep(first), 400).color().values();
        float[] head = twin.render(job.withFirstStep(first), 100).color().values();
        float[] tail = twin.render(job.withFirstStep(first + 100), 300).color().values();
        assertThat(head).isNotEqualTo(whole);
        for (int i = 0; i < whole.length; i++) {
            assertThat(0.25 * head[i] + 0.75 * tail[i]).isCloseTo(whole[i], within(2.0 * Math.ulp(whole[i])));
        }
    }

    @Test
    void seedsAndReferencesHaveUncorrelatedErrors() {
        Job job = Twin.job(Sets.furnace(Mesh.CUBE, 0.5).film(96, 96).compile());
        List<double[]> images = new ArrayList<>();
        try (Run run = twin.start(job)) {
            for (Seed seed : List.of(Seed.of(0), Seed.of(1), Seed.of(2), Seed.reference(0), Seed.reference(1))) {
                run.restart(seed);
                Image image = Twin.finish(run, 4).color();
                images.add(IntStream.range(0, image.pixels())
                        .mapToDouble(i -> image.color(i).x())
                        .toArray());
            }
        }
        double[] shifted = new double[96 * 96];
        Arrays.setAll(shifted, i -> images.getFirst()[(i + 1) % shifted.length]);
        images.add(shifted);
        for (int a = 0; a < images.size(); a++) {
            for (int b = 0; b < a; b++) {
                assertThat(new PearsonsCorrelation().correlation(images.get(a), images.get(b)))
                        .as("images %d and %d", a, b)
                        .isCloseTo(0, within(4.5 / 96));
            }
        }
    }

    private static final CompiledScene EVERYTHING = Sets.everything().compile();
}
