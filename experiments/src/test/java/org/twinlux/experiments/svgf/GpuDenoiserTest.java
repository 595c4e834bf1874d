package org.twinlux.experiments.svgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.gpu.testing.GpuTest;

@GpuTest
class GpuDenoiserTest extends DenoiserChecks {
    GpuDenoiserTest() {
        super(Filters.GPU);
    }

    @Tag("long")
    @ParameterizedTest
    @FieldSource("org.twinlux.experiments.svgf.CpuDenoiserTest#CHANGES")
    void theTwinsAgreeUnderEachSwitchAlone(String settings) {
        theTwinsAgreeAtEveryStage(settings);
    }

    /** The switches are dealt out so that none hides another. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "denoiser=svgf",
                "denoiser=taa",
                "preset=paper albedo-floor=0.5 chroma-weight=1 antialias=true",
                "preset=falcor search=false min-tap-weight=0.7 firefly-ratio=2 variance-blur=false",
                "demodulate=false firefly-clamp=3 specular-motion=true change-detection=1 id-weight=true edge-normal=geometric",
                "history-clamp=1 max-history=3 depth-test=false normal-test=none variance-propagation=false sigma-z=4 epsilon=0.1",
                "denoiser=atrous depth-weight=none normal-weight=false fixed-deviation=0.1"
            })
    void theTwinsAgreeAtEveryStage(String settings) {
        assertAgree(Filters.GPU.busy(settings.split(" ", -1)), CpuDenoiserTest.busy(settings));
    }

    @Test
    void theTwinsAgreeOnAWallOfFireflies() {
        assertAgree(Filters.GPU.last(6, FireflyWallTest.wall()), Filters.CPU.last(6, FireflyWallTest.wall()));
    }

    /** Within 1e-3 of each value, or of a thousandth of the layer's mean where it is smaller still. */
    private static void assertAgree(Layers gpu, Layers cpu) {
        assertThat(gpu.named().keySet()).isEqualTo(cpu.named().keySet());
        cpu.named().forEach((name, layer) -> assertAgree(name, gpu.layer(name), layer));
        assertAgree("colour", gpu.color(), cpu.color());
    }

    private static void assertAgree(String name, Image gpu, Image cpu) {
        double floor = 1e-3 * mean(cpu, Math::abs) + Float.MIN_NORMAL;
        double worst = 0;
        for (int i = 0; i < cpu.values().length; i++) {
            worst = Math.max(
                    worst, Math.abs(gpu.values()[i] - cpu.values()[i]) / Math.max(Math.abs(cpu.values()[i]), floor));
        }
        assertThat(worst).as(name).isLessThan(1e-3);
    }

    @Test
    void aUsersEdgeWeightTakesItsParameters(@TempDir Path folder) {
        Path file = folder.resolve("mine.glsl");
        AtomicFiles.writeString(file, """
                #pragma parameter unused 7
                #pragma parameter acrossIds 1 0 1 "What a tap of another object weighs"
                float edgeWeight(Tap centre, Tap tap) {
                    return centre.id == tap.id ? 1.0 : acrossIds;
                }
                """);
        String weight = "edge-weight=" + file;
        assertAgree(Filters.GPU.last(1, MadeFrames::busy, weight), Filters.CPU.last(1, MadeFrames::busy));
        assertAgree(
                Filters.GPU.last(2, MadeFrames::busy, weight, "across-ids=0", "fallback=none"),
                Filters.CPU.last(2, MadeFrames::busy, "id-weight=true", "fallback=none"));
    }

    @Test
    void aMistakeInAnEdgeWeightIsToldWithItsFileAndLine(@TempDir Path folder) {
        Path file = folder.resolve("mine.glsl");
        AtomicFiles.writeString(file, "#pragma parameter a 1\nfloat edgeWeight(Tap p, Tap q) {\n  return b;\n}\n");
        assertThatThrownBy(() -> Filters.GPU.forBusy(false, "edge-weight=" + file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(file + ":3");
    }
}
