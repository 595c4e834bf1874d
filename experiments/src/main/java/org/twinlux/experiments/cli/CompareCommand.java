package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.text.Json;
import org.twinlux.experiments.text.Numbers;
import org.twinlux.experiments.text.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Gives every error metric for two images.",
        footer = "  twinlux compare noisy.exr converged.exr --json")
final class CompareCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "TEST", description = "The image to judge, t in the formulas.")
    private Path testFile = Path.of("");

    @Parameters(index = "1", paramLabel = "REFERENCE", description = "The image to judge it by, r in the formulas.")
    private Path referenceFile = Path.of("");

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Image test = read(testFile);
        Image reference = read(referenceFile);
        require(
                test.width() == reference.width() && test.height() == reference.height(),
                "%s is %dx%d, but %s is %dx%d",
                testFile,
                test.width(),
                test.height(),
                referenceFile,
                reference.width(),
                reference.height());
        Map<String, @Nullable Double> values = new LinkedHashMap<>();
        Table table = new Table();
        for (Metric metric : Metrics.ALL) {
            if (Math.min(test.width(), test.height()) < metric.smallestSide()) {
                values.put(metric.name(), null);
                table.row(metric.name(), "-", "needs " + metric.smallestSide() + " pixels along each side");
            } else {
                double value = metric.against(reference).applyAsDouble(test);
                values.put(metric.name(), value);
                table.row(metric.name(), Numbers.significant(value, 6), metric.formula());
            }
        }
        terminal.out().print(json ? Json.compact(values) + "\n" : table);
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
