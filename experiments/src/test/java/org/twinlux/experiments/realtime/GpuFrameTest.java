package org.twinlux.experiments.realtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;

/** The twins draw the same numbers, so they agree in every layer but where rounding turns a choice. */
@GpuTest
class GpuFrameTest {
    private static final double MOST_ASTRAY = 0.02;

    @Test
    void withEveryShortcutButBiasedReuseOnMatteSurfaces() {
        assertTwinsAgreeAndTheGpuResumes(
                Frames.matteYard(37, 21), Frames.SHORTCUTS.replace("restir-reuse=biased", "restir-reuse=unbiased"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"max-depth=3 direct=restir restir-candidates=4 restir-radius=5", Frames.SHORTCUTS})
    @LongOnSoftware
    void onMetalAndTextures(String text) {
        assertTwinsAgreeAndTheGpuResumes(Frames.yard(37, 21), text);
    }

    private static void assertTwinsAgreeAndTheGpuResumes(Stage yard, String text) {
        String[] settings = Frames.settings(text);
        Job job = Frames.job(Frames.moving(yard));
        Layers cpu = Frames.CPU.render(job, 3, settings);
        try (Run run = Frames.GPU.start(job, settings)) {
            run.advance(2);
            byte[] state = run.save();
            Layers gpu = Twin.finish(run, 1);
            assertThat(gpu.named().keySet()).isEqualTo(cpu.named().keySet());
            assertAgree("colour", gpu.color(), cpu.color());
            cpu.named().forEach((name, layer) -> assertAgree(name, gpu.layer(name), layer));

            run.advance(2);
            run.restore(state);
            Twin.assertIdentical(Twin.finish(run, 1), gpu);
        }
    }

    private static void assertAgree(String name, Image gpu, Image cpu) {
        float[] a = gpu.values();
        float[] b = cpu.values();
        long astray = IntStream.range(0, a.length)
                .filter(i -> Float.compare(a[i], b[i]) != 0 && !(Math.abs(a[i] - b[i]) <= 1e-4 + 1e-3 * Math.abs(b[i])))
                .count();
        assertThat((double) astray / a.length)
                .as("the share of %s that differs", name)
                .isLessThan(MOST_ASTRAY);
    }
}
