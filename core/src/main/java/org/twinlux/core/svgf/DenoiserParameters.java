package org.twinlux.core.svgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.twinlux.core.Names;
import org.twinlux.core.method.Declared;
import org.twinlux.core.method.Parameter;
import org.twinlux.core.method.ParameterFiles;
import org.twinlux.core.method.Parameters;

/**
 * Which denoiser, and its switches.
 *
 * @param declared the parameters of the edge weight's file, or of the plug-in
 */
public record DenoiserParameters(
        @Parameter(value = SVGF, off = NONE, help = "svgf, none, taa, atrous, external, or a plug-in's name")
        String denoiser,

        @Parameter(
                value = "",
                text = Parameter.Text.COMMAND,
                help = "The command that denoiser=external runs for each frame")
        String denoiserCommand,

        @Parameter(value = "default", help = "Takes the denoiser's defaults from the SVGF paper or from Falcor")
        SvgfPreset preset,

        InputParameters input,
        HistoryParameters history,
        ScheduleParameters schedule,
        EdgeParameters edges,

        @Parameter(value = "", text = Parameter.Text.FILE, help = "A GLSL file with one more edge weight (GPU only)")
        String edgeWeight,

        @Declared(Declarations.class) Map<String, String> declared) {
    static final String SVGF = "svgf";
    static final String NONE = "none";
    static final String TAA = "taa";
    static final String ATROUS = "atrous";
    static final String EXTERNAL = "external";
    static final List<String> FILTERS = List.of(SVGF, NONE, TAA, ATROUS);

    public DenoiserParameters {
        if (denoiser.equals(EXTERNAL)) {
            var _ = ExternalDenoiser.template(denoiserCommand);
        }
    }

    /** Whether the frame is only composed, so that it stays as unbiased as its signals. */
    public boolean isNone() {
        return denoiser.equals(NONE);
    }

    /** Whether it is made of the backends' own passes. Any other starts with {@link #startOutside}. */
    public boolean isFilter() {
        return FILTERS.contains(denoiser);
    }

    /** The outside command or the plug-in. */
    public Denoiser<NoisyFrame> startOutside(DenoiserSetup setup) {
        return plugin().map(plugin -> start(plugin, setup))
                .orElseGet(() -> new ExternalDenoiser(setup, ExternalDenoiser.template(denoiserCommand)));
    }

    public Optional<DenoiserPlugin<?>> plugin() {
        return plugin(denoiser);
    }

    /** The plug-in's own record. */
    public <P extends Record> P of(DenoiserPlugin<P> plugin) {
        return Parameters.bind(plugin.parameters(), declared);
    }

    /** The user's edge weight, if there is one and the denoiser has a-trous passes. */
    public Optional<EdgeWeightFile> edgeWeightFile() {
        return edgeWeightFile(edgeWeight).filter(_ -> denoiser.equals(SVGF) || denoiser.equals(ATROUS));
    }

    private <P extends Record> Denoiser<NoisyFrame> start(DenoiserPlugin<P> plugin, DenoiserSetup setup) {
        return plugin.start(setup, of(plugin));
    }

    private static Optional<EdgeWeightFile> edgeWeightFile(String path) {
        return path.isEmpty() ? Optional.empty() : Optional.of(EdgeWeightFile.read(ParameterFiles.path(path)));
    }

    private static Optional<DenoiserPlugin<?>> plugin(String name) {
        List<String> names = new ArrayList<>(FILTERS);
        names.add(EXTERNAL);
        if (names.contains(name)) {
            return Optional.empty();
        }
        for (DenoiserPlugin<?> plugin : ServiceLoader.load(DenoiserPlugin.class)) {
            if (plugin.name().equals(name)) {
                return Optional.of(plugin);
            }
            names.add(plugin.name());
        }
        throw Names.unknown("denoiser", name, names);
    }

    /** Finds the parameters that the plug-in declares, or else the edge weight's file. */
    public static final class Declarations implements Declared.Source {
        @Override
        public List<Parameters.Field> declare(Map<String, String> settings) {
            return plugin(settings.getOrDefault("denoiser", SVGF).strip())
                    .map(plugin -> Parameters.fields(plugin.parameters()))
                    .or(() -> edgeWeightFile(
                                    settings.getOrDefault("edge-weight", "").strip())
                            .map(EdgeWeightFile::fields))
                    .orElse(List.of());
        }
    }
}
