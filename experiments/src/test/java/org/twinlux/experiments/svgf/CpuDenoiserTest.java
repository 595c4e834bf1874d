package org.twinlux.experiments.svgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.svgf.DenoiserParameters;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.testing.Twin;

class CpuDenoiserTest extends DenoiserChecks {
    /** The last setting of each must change the picture that the others give. */
    static final List<String> CHANGES = List.of(
            "denoiser=taa",
            "denoiser=atrous",
            "preset=paper",
            "preset=falcor",
            "demodulate=false",
            "split-specular=false albedo-floor=0.5",
            "split-direct=false",
            "split-specular=false",
            "firefly-clamp=3",
            "firefly-ratio=2",
            "pre-exposure=false",
            "temporal=false",
            "alpha=0.5",
            "moments-alpha=0.5",
            "motion-alpha=0.1",
            "max-history=2",
            "search=false",
            "min-tap-weight=0.7",
            "depth-test=false",
            "depth-tolerance=100",
            "depth-margin=1",
            "normal-test=slope",
            "normal-test=none",
            "min-normal-dot=0.5",
            "id-test=false",
            "roughness-tolerance=1",
            "specular-motion=true",
            "history-clamp=1",
            "change-detection=1",
            "fallback=moments",
            "fallback=falcor",
            "fallback=none",
            "fallback-frames=2",
            "passes=3",
            "feedback=0",
            "specular-passes=1",
            "specular-history=2",
            "antialias=true",
            "depth-weight=gradient",
            "depth-weight=none",
            "normal-weight=false",
            "luminance-weight=false",
            "id-weight=true",
            "chroma-weight=1",
            "sigma-z=4",
            "sigma-n=16",
            "sigma-l=1",
            "epsilon=0.1",
            "edge-normal=geometric",
            "variance-guidance=false",
            "variance-blur=false",
            "variance-propagation=false",
            "variance-guidance=false fixed-deviation=0.1");

    private static final Map<String, Layers> RESULTS = new ConcurrentHashMap<>();

    CpuDenoiserTest() {
        super(Filters.CPU);
    }

    /** Each is computed once, for both backends' tests. */
    static Layers busy(String settings) {
        return RESULTS.computeIfAbsent(
                settings, _ -> settings.isEmpty() ? Filters.CPU.busy() : Filters.CPU.busy(settings.split(" ", -1)));
    }

    @ParameterizedTest
    @FieldSource("CHANGES")
    void everySwitchChangesThePicture(String settings) {
        float[] with = busy(settings).color().values();
        float[] without = busy(settings.replaceFirst(" ?\\S+$", "")).color().values();
        assertThat(IntStream.range(0, with.length)
                        .mapToDouble(i -> Math.abs(with[i] - without[i]))
                        .max()
                        .orElseThrow())
                .isBetween(1e-3, 100.0);
    }

    @Test
    void everyParameterIsAmongThoseChanges() {
        assertThat(Parameters.fields(DenoiserParameters.class).stream().map(Parameters.Field::name))
                .filteredOn(name -> CHANGES.stream().noneMatch(change -> change.matches("(.* )?" + name + "=\\S+")))
                .containsExactly("denoiser-command", "edge-weight");
    }

    @ParameterizedTest
    @ValueSource(strings = {"feedback=0", "feedback=5", "denoiser=atrous", "denoiser=none"})
    void everyScheduleResumes(String setting) {
        assertResumes(setting);
    }

    @Test
    void threadsChangeNothing() {
        Twin.assertIdentical(new Filters(Backend.CPU, 3).busy(), busy(""));
    }

    @Test
    void whatIsSetWinsOverAPreset() {
        DenoiserParameters parameters = Twin.parameters(DenoiserParameters.class, "preset=falcor", "passes=2");
        assertThat(parameters.schedule().passes()).isEqualTo(2);
        assertThat(parameters.history().alpha()).isEqualTo(0.05);
        assertThat(Parameters.bind(DenoiserParameters.class, Parameters.settings(parameters)))
                .isEqualTo(parameters);
    }

    @Test
    void theVectorisedPassesMatchThePlainFormulas() {
        Layers layers = busy("");
        NoisyFrame frame = MadeFrames.busy(Filters.BUSY_FRAMES - 1);
        for (int pass = 1; pass <= 5; pass++) {
            String source = pass == 1 ? "direct-fallback" : "direct-pass-" + (pass - 1);
            PlainPass plain =
                    new PlainPass(frame, layers.layer(source), layers.layer(source + "-variance"), 1 << (pass - 1));
            for (int pixel = 0; pixel < frame.pixels(); pixel++) {
                int x = pixel % frame.width();
                int y = pixel / frame.width();
                if (plain.has(x, y)) {
                    double[] expected = plain.at(x, y);
                    assertThat((double) layers.layer("direct-pass-" + pass).get(x, y, 0))
                            .isCloseTo(expected[0], withinPercentage(0.01));
                    assertThat((double) layers.layer("direct-pass-" + pass + "-variance")
                                    .get(x, y, 0))
                            .isCloseTo(expected[1], withinPercentage(0.01));
                }
            }
        }
    }
}
