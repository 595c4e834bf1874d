package org.twinlux.experiments.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.FakeMethod;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.render.Renderer;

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

    @Test
    void aLongerShardFromAnotherProcessLeavesACompleteReferenceComplete(@TempDir Path folder) {
        Renderer<?> renderer =
                Renderer.of(new FakeMethod("path", Backend.CPU), Map.of(), Scenes.load("floor", folder, Map.of()));
        ReferenceCache cache = new ReferenceCache(folder, renderer, false, 1024);
        for (int k = 0; k < Reference.REPLICATES; k++) {
            for (Shard shard : List.of(new Shard(k, 0, 32), new Shard(k, 32, 96), new Shard(k, 0, 64))) {
                ImageFiles.write(cache.file(shard), Layers.of(Image.black(1, 1, 3)));
            }
        }

        assertThat(cache.missing(96)).isEmpty();
        assertThat(cache.read(96).spp()).isEqualTo(8 * 96);
        assertThat(cache.missing(80)).hasSize(8).allMatch(shard -> shard.from() == 64);
    }
}
