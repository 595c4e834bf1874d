package org.twinlux.experiments.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.metric.Metrics;

class ReferenceTest {
    @Test
    void trimmedWeightsDropTheValueInWhichTheReplicatesScatterMost() {
        List<Image> replicates = Stream.generate(() -> Image.black(20, 20, 3))
                .limit(Reference.REPLICATES)
                .toList();
        replicates.get(2).values()[7] = 5;
        replicates.get(3).values()[8] = 0.01f;
        Reference reference = Reference.unbiased(1, replicates);

        double[] trimmed = reference.weights(Metrics.RELMSE_TRIMMED, replicates);
        assertThat(IntStream.range(0, 1200).filter(v -> trimmed[v] == 0)).containsExactly(7);
        assertThat(trimmed[0]).isCloseTo(100.0 / 1199, within(1e-12));
        assertThat(reference.weights(Metrics.RELMSE, replicates)[7])
                .isCloseTo(1 / (0.625 * 0.625 + 0.01) / 1200, within(1e-12));
    }
}
