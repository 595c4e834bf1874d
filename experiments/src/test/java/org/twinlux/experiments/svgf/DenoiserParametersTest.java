package org.twinlux.experiments.svgf;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Parameter;
import org.twinlux.core.method.ParameterFiles;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.svgf.AdaptedDenoiser;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.DenoiserParameters;
import org.twinlux.core.svgf.DenoiserPlugin;
import org.twinlux.core.svgf.DenoiserSetup;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.GpuTest;

/** What users' files and plug-ins add to the denoiser's parameters. */
public class DenoiserParametersTest {
    private static final String FUNCTION = "float edgeWeight(Tap p, Tap q) { return 1.0; }\n";

    @TempDir
    Path folder;

    public record Gain(
            @Parameter(value = "1", help = "Of the direct light")
            double gain) {}

    /** A plug-in that scales the direct light, and leaves the rest to {@code none}. */
    public static final class Dimmer implements DenoiserPlugin<Gain> {
        @Override
        public String name() {
            return "dimmer";
        }

        @Override
        public Class<Gain> parameters() {
            return Gain.class;
        }

        @Override
        public Denoiser<NoisyFrame> start(DenoiserSetup setup, Gain parameters) {
            return new AdaptedDenoiser<>(
                    Filters.CPU.start(setup, "denoiser=none"),
                    frame -> MadeFrames.wall((_, _) -> parameters.gain() * frame.get(FramePlane.DIRECT, 0, 0)),
                    () -> {});
        }
    }

    private DenoiserParameters withFile(String text, String... more) {
        AtomicFiles.writeString(folder.resolve("w.glsl"), text);
        return bind(Stream.concat(Stream.of("edge-weight=" + folder.resolve("w.glsl")), Stream.of(more))
                .toArray(String[]::new));
    }

    private static DenoiserParameters bind(String... settings) {
        return Twin.parameters(DenoiserParameters.class, settings);
    }

    @Test
    void aPlugInIsFoundByNameWithItsOwnParameters() {
        Layers layers = Filters.CPU.last(1, _ -> MadeFrames.wall((_, _) -> 3), "denoiser=dimmer", "gain=0.5");
        assertThat(layers.color().get(1, 1, 0)).isEqualTo(1.5f);
        assertThatThrownBy(() -> bind("denoiser=dimer")).hasMessageContaining("nearest is 'dimmer'");
        assertThatThrownBy(() -> bind("gain=2")).hasMessageContaining("unknown parameter 'gain'");
    }

    @Test
    @GpuTest
    void aPlugInGetsTheGpusFramesToo() {
        Layers layers = Filters.GPU.last(1, _ -> MadeFrames.wall((_, _) -> 3), "denoiser=dimmer", "gain=0.5");
        assertThat(layers.color().get(1, 1, 0)).isEqualTo(1.5f);
    }

    @Test
    void anEdgeWeightDeclaresParametersThatAreCheckedLikeAnyOther() {
        String text = "\uFEFF#pragma parameter sigmaA .5 0 1 \"one\" // why\r\n/*\r\n#pragma parameter old 1\r\n*/\r\n"
                + "\t# pragma  parameter sigma_b -2e1\r\n" + FUNCTION;
        DenoiserParameters parameters = withFile(text, "sigma-b=3");
        assertThat(parameters.declared()).containsExactly(Map.entry("sigma-a", "0.5"), Map.entry("sigma-b", "3"));
        assertThat(Parameters.bind(DenoiserParameters.class, Parameters.settings(parameters)))
                .isEqualTo(parameters);
        assertThat(ParameterFiles.of(parameters)).containsExactly(folder.resolve("w.glsl"));
        assertThatThrownBy(() -> withFile(text, "sigma-a=2"))
                .hasMessageContaining("sigma-a must be a number from 0 up to 1");
        assertThatThrownBy(() -> withFile(text, "sigma-aa=1")).hasMessageContaining("nearest is 'sigma-a'");
        assertThatThrownBy(() -> Filters.CPU.forBusy(false, "edge-weight=" + folder.resolve("w.glsl")))
                .hasMessageContainingAll("w.glsl", "needs the gpu backend");
    }

    @Test
    void aBadEdgeWeightIsToldWithItsPlace() throws IOException {
        assertThatThrownBy(() -> withFile("\n#pragma paramter a 1\n" + FUNCTION))
                .hasMessageContaining("w.glsl:2: a declaration");
        assertThatThrownBy(() -> withFile("#pragma parameter a 5 0 1\n" + FUNCTION))
                .hasMessageContaining("outside its range");
        assertThatThrownBy(() -> withFile("#pragma parameter alpha 1\n" + FUNCTION))
                .hasMessageContaining("'alpha' is declared");
        assertThatThrownBy(() -> withFile("float mine() {}")).hasMessageContaining("must define float edgeWeight");
        Path wide = Files.writeString(folder.resolve("wide.glsl"), FUNCTION, UTF_16);
        assertThatThrownBy(() -> bind("edge-weight=" + wide)).hasMessageContaining("not UTF-8");
    }

    @Test
    void theFilesThatAStudyNamesLieBesideIt() throws IOException {
        Path script = Files.writeString(
                Files.createDirectory(folder.resolve("it's mine")).resolve("run.sh"), "true");
        String command = ParameterFiles.relativeTo(
                script.getParent(), DenoiserParameters.class, "denoiser-command", "sh run.sh {input} {output}");
        assertThat(ParameterFiles.of(bind("denoiser=external", "denoiser-command=" + command)))
                .contains(script);
        assertThat(ParameterFiles.relativeTo(folder, DenoiserParameters.class, "edge-weight", "a/../w.glsl"))
                .isEqualTo(folder.resolve("w.glsl").toString());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOutsideCommandGetsTheFrameAndKeepsItsOwnState() {
        Path copy = folder.resolve("input.exr");
        Path calls = folder.resolve("calls");
        String command = "denoiser-command=sh -c 'printf {cut} >> {state}; cp {state} \"$0\"; cp {input} \"$1\";"
                + " cp {color.pfm} {output.pfm}' '" + calls + "' '" + copy + "'";
        try (Denoiser<NoisyFrame> first = Filters.CPU.forBusy(false, "denoiser=external", command);
                Denoiser<NoisyFrame> second = Filters.CPU.forBusy(false, "denoiser=external", command)) {
            Filters.play(first, 3, 5);
            second.restore(first.save());
            Twin.assertIdentical(second.layers(), first.layers());
            Layers result = Filters.play(second, 5, 6);
            Twin.assertIdentical(result, Filters.CPU.busy("denoiser=none"));
            assertThat(calls).hasContent("100");
            Twin.assertIdentical(
                    ImageFiles.read(copy),
                    new Layers(result.color(), MadeFrames.busy(5).layers()));
            second.denoise(MadeFrames.busy(0), true);
            assertThat(calls).hasContent("1");
        }
        assertThatThrownBy(() -> bind("denoiser=external")).hasMessageContaining("needs denoiser-command");
        assertThatThrownBy(() -> bind("denoiser=external", "denoiser-command=x {input}"))
                .hasMessageContaining("{output}");
    }
}
