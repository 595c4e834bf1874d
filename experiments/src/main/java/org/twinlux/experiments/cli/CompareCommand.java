package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.experiments.metric.ErrorMap;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.render.Outputs;
import org.twinlux.experiments.text.Json;
import org.twinlux.experiments.text.Numbers;
import org.twinlux.experiments.text.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Gives every error metric for two images, and error maps.",
        footer = {
            "  twinlux compare noisy.exr converged.exr --json",
            "  twinlux compare noisy.exr converged.exr --metrics relmse,flip --maps maps"
        })
final class CompareCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "TEST", description = "The image to judge, t in the formulas.")
    private Path testFile = Path.of("");

    @Parameters(index = "1", paramLabel = "REFERENCE", description = "The image to judge it by, r in the formulas.")
    private Path referenceFile = Path.of("");

    @Option(names = "--metrics", split = ",", paramLabel = "NAME", description = "Only these (default: all).")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--maps",
            paramLabel = "DIR",
            description = "Write each pixel's error there: TEST.METRIC.png in false colour, and .exr as numbers.")
    private @Nullable Path maps;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        List<Metric> metrics = names.isEmpty()
                ? Metrics.all()
                : names.stream().distinct().map(Metrics::named).toList();
        if (maps != null) {
            Outputs.requireFolder(maps);
        }
        Image test = read(testFile);
        Image reference = read(referenceFile);
        require(
                size(test).equals(size(reference)),
                "%s is %s, but %s is %s",
                testFile,
                size(test),
                referenceFile,
                size(reference));
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        Map<String, String> formulas = new LinkedHashMap<>();
        Table table = new Table();
        for (Metric metric : metrics) {
            formulas.put(metric.name(), metric.formula());
            if (Math.min(test.width(), test.height()) < metric.smallestSide()) {
                values.put(metric.name(), null);
                table.row(metric.name(), "-", "needs " + metric.smallestSide() + " pixels along each side");
            } else {
                double value = metric.against(reference).applyAsDouble(test);
                values.put(metric.name(), value);
                table.row(metric.name(), Numbers.significant(value, 6), metric.formula());
                if (maps != null) {
                    writeMap(maps, metric, test, reference);
                }
            }
        }
        values.put("formulas", formulas);
        terminal.out().print(json ? Json.compact(values) + "\n" : table);
    }

    private void writeMap(Path folder, Metric metric, Image test, Image reference) {
        ErrorMap map = metric.map(test, reference).orElse(null);
        if (map == null) {
            if (!names.isEmpty()) {
                terminal.note(metric.name() + " has no map");
            }
            return;
        }
        String stem = String.valueOf(testFile.getFileName()).replaceFirst("\\.[^.]*$", "") + "." + metric.name();
        ImageFiles.write(folder.resolve(stem + ".exr"), Layers.of(map.values()));
        ImageFiles.write(folder.resolve(stem + ".png"), Layers.of(map.colors()));
        terminal.note("%s: %s from %s".formatted(folder.resolve(stem + ".png"), metric.errorName(), map.scale()));
    }

    private static String size(Image image) {
        return image.width() + "x" + image.height();
    }

    private static Image read(Path file) {
        Image image = ImageFiles.read(file).color();
        int[] bad = NonFiniteSamples.pixels(image).toArray();
        if (bad.length > 0) {
            throw new InputException("%s has %d pixels that are NaN or infinite, the first at (%d, %d)"
                    .formatted(file, bad.length, bad[0] % image.width(), bad[0] / image.width()));
        }
        return image;
    }
}
