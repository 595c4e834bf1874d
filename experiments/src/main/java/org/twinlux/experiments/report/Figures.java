package org.twinlux.experiments.report;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.twinlux.experiments.analysis.Contest;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.text.Slugs;

/** One part's files for a paper, by their names in the results folder. */
final class Figures {
    static final String FOLDER = "figures";

    /** For the page. */
    record Link(String file, String label) {}

    private final String stem;
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final List<Link> links = new ArrayList<>();

    Figures(Part part, List<Panels.Panel> panels, Crops crops, String squaredMetric) {
        stem = FOLDER + "/" + part.number() + "-" + Slugs.of(part.title()) + ".";
        Map<String, byte[]> pictures = crops.pictures();
        pictures.forEach((name, png) -> files.put(stem + name, png));
        add(
                "crops.svg",
                (part.moving() ? "crops of the last frame" : "crops at " + Viewer.firstMoment(part))
                        + (part.entries().size() > Crops.MOST_VARIANTS
                                ? ", of the first " + Crops.MOST_VARIANTS + " variants"
                                : ""),
                crops.svg(pictures));
        for (int i = 0; i < part.contests().size(); i++) {
            Contest contest = part.contests().get(i);
            ErrorSheets sheets = new ErrorSheets(part, contest, squaredMetric);
            String which = part.contests().size() == 1 ? "" : " " + (i + 1) + " " + contest.backend();
            for (Sheet sheet : List.of(sheets.verdicts(), sheets.metrics(), sheets.measures())) {
                if (sheet.hasContent()) {
                    add(
                            Slugs.of(sheet.title() + which) + ".tex",
                            sheet.title() + which + ", in LaTeX",
                            Latex.table(sheet));
                }
            }
        }
        for (Panels.Panel panel : panels) {
            for (Plot plot : panel.plots()) {
                String label = plot.shows() + " against " + plot.against();
                add(Slugs.of(label) + ".svg", label, Chart.svg(plot));
            }
        }
    }

    Map<String, byte[]> files() {
        return files;
    }

    List<Link> links() {
        return links;
    }

    private void add(String name, String label, String text) {
        files.put(stem + name, text.getBytes(StandardCharsets.UTF_8));
        links.add(new Link(stem + name, label));
    }
}
