package org.twinlux.experiments.svgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.testing.Twin;
import org.twinlux.cpu.path.CpuPath;
import org.twinlux.cpu.realtime.CpuRealtime;
import org.twinlux.experiments.metric.Metrics;

/** The default filter on rendered frames. In a smaller picture, shadows are narrower than the first frame's 7x7 filter. */
@Tag("long")
class StillRoomTest {
    private static final String DEPTH = "max-depth=4";

    private final Job job = Job.of(
            CompiledScene.of(Scenes.load("room", Path.of(""), Map.of())),
            new Film(160, 90, new Filter.Point()),
            Seed.of(1));

    @Test
    void theErrorFallsFourfoldAtOnceAndTenfoldWithAHistory() {
        Image truth = new Twin(new CpuPath())
                .render(job.withSeed(Seed.reference(0)), 64, DEPTH)
                .color();
        ToDoubleFunction<Image> relmse = Metrics.RELMSE.against(truth);
        double raw = relmse.applyAsDouble(frame(1, "none"));
        Image settled = frame(32, "svgf");
        assertThat(relmse.applyAsDouble(frame(1, "svgf"))).isLessThan(raw / 4);
        assertThat(relmse.applyAsDouble(settled)).isLessThan(raw / 10);
        assertThat(settled.mean().luminance()).isCloseTo(truth.mean().luminance(), withinPercentage(5));
    }

    private Image frame(int frames, String denoiser) {
        return new Twin(new CpuRealtime())
                .render(job, frames, DEPTH, "denoiser=" + denoiser)
                .color();
    }
}
