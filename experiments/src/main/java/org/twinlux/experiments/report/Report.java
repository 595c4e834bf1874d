package org.twinlux.experiments.report;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.InputException;
import org.twinlux.experiments.analysis.Analysis;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.results.ResultsFolder;

/** Turns a folder's measurements into its page, its figures and its tables. */
public final class Report {
    private static final String PAGE = "report.html";

    /** Those that every report has. The figures' names depend on the results. */
    public static final List<String> FILES =
            Stream.concat(Stream.of(PAGE), Tables.FILES.stream()).toList();

    /**
     * How to present the measurements.
     *
     * @param crops none leaves the choice to the report
     * @param exposure of the crops, in stops
     */
    public record Options(Analysis.Focus focus, List<Window> crops, double exposure) {
        public static final Options DEFAULT = new Options(Analysis.Focus.DEFAULT, List.of(), 0);
    }

    private record Presented(Figures figures, Page.Section section) {}

    private Report() {}

    /** Returns the summary for the terminal. */
    public static String publish(ResultsFolder folder) {
        return publish(folder, Options.DEFAULT);
    }

    /** Writes nothing if one of the files is in the way. */
    public static String publish(ResultsFolder folder, Options options) {
        Analysis analysis = Analysis.of(folder, options.focus());
        analysis.parts().forEach(part -> requireFit(part, options.crops()));
        Album album = new Album(analysis, folder);
        Summary summary = Summary.of(analysis);
        List<Presented> parts = analysis.parts().parallelStream()
                .map(part -> present(part, album, options, analysis.squaredMetric()))
                .toList();
        String page = Page.html(
                analysis, summary, parts.stream().map(Presented::section).toList(), album);

        Map<String, byte[]> files = new LinkedHashMap<>();
        Tables.of(analysis, album).forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
        parts.forEach(part -> files.putAll(part.figures().files()));
        files.put(PAGE, page.getBytes(StandardCharsets.UTF_8));
        folder.requireReplaceable(files.keySet());
        files.forEach((name, bytes) ->
                folder.publish(name, draft -> AtomicFiles.write(draft, out -> out.write(bytes))));
        folder.removeExcept(Figures.FOLDER, files.keySet());
        return summary.forTerminal() + "Intervals are 95%, over "
                + analysis.about().seeds()
                + " seeds. An error ratio or a speed-up above 1 is better than the baseline.\n"
                + "Report: " + folder.file(PAGE) + "\n";
    }

    private static Presented present(Part part, Album album, Options options, String squaredMetric) {
        List<Panels.Panel> panels = new Panels(part, squaredMetric).all();
        Figures figures =
                new Figures(part, panels, new Crops(part, album, options.crops(), options.exposure()), squaredMetric);
        return new Presented(figures, Page.Section.of(part, panels, album, figures, squaredMetric));
    }

    private static void requireFit(Part part, List<Window> crops) {
        int width = part.scene().width();
        int height = part.scene().height();
        for (Window crop : crops) {
            InputException.require(
                    crop.fits(width, height),
                    "the crop %s lies outside %s, which is %dx%d",
                    crop,
                    part.scene().name(),
                    width,
                    height);
        }
    }
}
