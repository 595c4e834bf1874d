package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.twinlux.core.FileBytes;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Cost;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.DenoiserBackend;
import org.twinlux.core.svgf.DenoiserParameters;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.experiments.render.Frames;
import org.twinlux.experiments.render.Outputs;
import org.twinlux.experiments.svgf.FrameFile;
import org.twinlux.experiments.svgf.MotionFormat;
import org.twinlux.experiments.svgf.SequenceReader;
import org.twinlux.experiments.text.Numbers;
import org.twinlux.experiments.text.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "denoise",
        description = "Denoises a sequence of EXR files from any renderer.",
        footer = {
            "  twinlux denoise noisy/*.exr -o clean/frame-####.exr",
            "  twinlux denoise shot*.exr -o out.png --layer motion=Vector --motion-y up --set passes=4"
        })
final class DenoiseCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The frames, ordered by the numbers in their names.")
    private List<Path> inputs = List.of();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "An .exr, .pfm or .png; a sequence writes FILE-0012.EXT, or fills in ####.")
    private Path output = Path.of("");

    @Option(names = "--backend", paramLabel = "B", description = "cpu (default) or gpu.")
    private Backend backend = Backend.CPU;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Sets a parameter of the denoiser, as for realtime.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(
            names = "--layer",
            paramLabel = "PLANE=NAME",
            description =
                    "Takes a plane, or the color, from a layer, from channels A,B, from files such as albedo-####.exr, or from none.")
    private Map<String, String> layers = new LinkedHashMap<>();

    @Option(names = "--modulated", description = "The direct, indirect and specular layers include their albedos.")
    private boolean modulated;

    @Option(names = "--motion-units", paramLabel = "U", description = "pixels (default), uv or ndc.")
    private String units = "pixels";

    @Option(names = "--motion-y", paramLabel = "D", description = "down (default) or up.")
    private String y = "down";

    @Option(names = "--motion-reversed", description = "Motion leads from the previous frame, not to it.")
    private boolean reversed;

    @Option(names = "--cut", paramLabel = "N", split = ",", description = "The frames that begin a new shot.")
    private List<Integer> cuts = new ArrayList<>();

    @Option(
            names = "--exposure",
            paramLabel = "N=E",
            description = "The renderer scaled the light by E from frame N on.")
    private Map<Integer, Double> exposures = new LinkedHashMap<>();

    @Option(names = "--all-layers", description = "Also writes the frame as it was understood, and every buffer.")
    private boolean allLayers;

    @Mixin
    private ThreadsOption threadsOption = new ThreadsOption();

    DenoiseCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        int threads = threadsOption.count();
        List<FrameFile> files = FrameFile.inOrder(inputs);
        check(files);
        DenoiserParameters asked = bind(settings);
        MotionFormat motion = new MotionFormat(
                Names.parse(MotionFormat.Units.class, "unit of motion", units),
                Names.parse(MotionFormat.Y.class, "direction of y", y),
                reversed);
        SequenceReader reader =
                new SequenceReader(files.getFirst(), new SequenceReader.Options(layers, motion, modulated, (float)
                        asked.input().albedoFloor()));
        Table account = new Table();
        reader.account().forEach((plane, source) -> account.row(plane, source));
        terminal.out().print(account);
        DenoiserBackend twin = DenoiserBackend.of(backend);
        try (Denoiser<NoisyFrame> denoiser = twin.start(reader.setup(allLayers), asked, threads)) {
            denoise(files, reader, denoiser, twin.device(threads));
        }
    }

    private static DenoiserParameters bind(Map<String, String> settings) {
        return org.twinlux.core.method.Parameters.bind(DenoiserParameters.class, settings);
    }

    private void check(List<FrameFile> files) {
        require(ImageFiles.holdsLayers(output) || !allLayers, "--all-layers needs an .exr output");
        Stream<Path> companions =
                files.stream().flatMap(file -> layers.values().stream().flatMap(name -> file.companion(name).stream()));
        Set<Path> read = Stream.concat(inputs.stream(), companions)
                .map(DenoiseCommand::identity)
                .collect(Collectors.toSet());
        for (FrameFile file : files) {
            var _ = FileBytes.read(file.path(), SeekableByteChannel::size);
            Outputs.requireFile(target(file));
            require(
                    !read.contains(identity(target(file))),
                    "%s would be overwritten; choose another output",
                    target(file));
        }
        List<Integer> numbers = files.stream().map(FrameFile::number).toList();
        Stream.concat(cuts.stream(), exposures.keySet().stream())
                .forEach(frame -> require(
                        numbers.contains(frame),
                        "there is no frame %d; they run from %d to %d",
                        frame,
                        numbers.getFirst(),
                        numbers.getLast()));
        exposures
                .values()
                .forEach(scale ->
                        require(scale >= 1e-9 && scale <= 1e9, "an exposure lies between 1e-9 and 1e9, not %s", scale));
    }

    private void denoise(List<FrameFile> files, SequenceReader reader, Denoiser<NoisyFrame> denoiser, String device) {
        int expected = files.getFirst().number();
        double exposure = 1;
        for (FrameFile file : files) {
            boolean gap = file.number() != expected;
            if (gap) {
                terminal.note("note: frame " + (file.number() - 1) + " is missing, so the history starts anew");
            }
            expected = file.number() + 1;
            exposure = exposures.getOrDefault(file.number(), exposure);
            NoisyFrame frame = reader.read(file, warning -> terminal.note("warning: " + warning));
            Cost cost = denoiser.denoise(frame, gap || cuts.contains(file.number()), exposure);
            Layers result = denoiser.layers();
            Map<String, Image> named = new LinkedHashMap<>(allLayers ? frame.layers() : Map.of());
            named.putAll(result.named());
            ImageFiles.write(target(file), new Layers(result.color(), named));
            terminal.out()
                    .printf(
                            "%s: %dx%d in %s on %s%n",
                            target(file), frame.width(), frame.height(), Numbers.duration(cost.seconds()), device);
        }
    }

    private Path target(FrameFile file) {
        boolean numbered =
                inputs.size() > 1 || String.valueOf(output.getFileName()).contains("#");
        return numbered ? Frames.file(output, file.number()) : output;
    }

    private static Path identity(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException notThere) {
            return file.toAbsolutePath().normalize();
        }
    }
}
