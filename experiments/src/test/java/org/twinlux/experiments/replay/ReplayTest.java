package org.twinlux.experiments.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Replayable;
import org.twinlux.core.method.Replayable.Fact;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.gpu.testing.GpuTest;

class ReplayTest {
    private static final int SAMPLE = 7;
    private static final Film FILM = new Film(6, 4, new Filter.Tent(1));

    private static Run start(Backend backend) {
        Scene scene = Scenes.load("room-alpha", Path.of(""), Map.of());
        Job job = Job.of(CompiledScene.of(scene), FILM, Seed.of(3)).withFirstStep(SAMPLE);
        return Renderer.of(Methods.installed().find("path", backend), Map.of(), scene)
                .start(job);
    }

    private static List<Fact> replay(Run run, int pixel) {
        return ((Replayable) run).replay(pixel % FILM.width(), pixel / FILM.width(), SAMPLE);
    }

    private static void assertReplaysWhatItRenders(Run run, double tolerance) {
        run.advance(1);
        Image image = run.layers().color();
        assertThat(image.mean().min()).isPositive();
        for (int pixel = 0; pixel < FILM.pixels(); pixel++) {
            assertThat(replay(run, pixel).getLast().numbers().get(1))
                    .isCloseTo(image.color(pixel).y(), within(tolerance));
        }
        assertThat(run.layers().color().values()).isEqualTo(image.values());
    }

    @Test
    void theCpuReplaysTheVerySampleThatItRenders() {
        try (Run run = start(Backend.CPU)) {
            assertReplaysWhatItRenders(run, 0);
        }
    }

    /** The replay is another kernel, which the driver may round differently. */
    @Test
    @GpuTest
    void theGpuReplaysWhatItRendersAndTellsTheCpusStory() {
        try (Run gpu = start(Backend.GPU);
                Run cpu = start(Backend.CPU)) {
            assertReplaysWhatItRenders(gpu, 1e-4);
            for (int pixel = 0; pixel < FILM.pixels(); pixel++) {
                assertThat(Parting.of(replay(cpu, pixel), replay(gpu, pixel), 1e-3))
                        .isEmpty();
            }
        }
    }
}
