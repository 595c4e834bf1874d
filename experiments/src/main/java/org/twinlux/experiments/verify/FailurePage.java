package org.twinlux.experiments.verify;

import com.samskivert.mustache.Mustache;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.experiments.report.Report;
import org.twinlux.experiments.text.Resources;

/** One self-contained page about the checks that did not pass. The template escapes every value. */
public record FailurePage(String command, String total, String style, List<Section> sections) {
    public record Section(String title, String verdict, List<Summary.Line> lines, List<Figure> figures) {}

    public record Figure(String name, String detail, String png) {}

    public static void write(Path file, String command, List<Check> checks) {
        List<Section> sections = checks.stream()
                .filter(check -> check.verdict() != Verdict.PASS)
                .map(check ->
                        new Section(check.title(), Names.of(check.verdict()), Summary.lines(check), figures(check)))
                .toList();
        FailurePage page =
                new FailurePage(command, Summary.total(checks), Resources.text(Report.class, "report.css"), sections);
        AtomicFiles.writeString(
                file,
                Mustache.compiler()
                        .compile(Resources.text(FailurePage.class, "failure.mustache"))
                        .execute(page));
    }

    /** Writes the significance map alone. The result must have images. */
    public static void writeMap(Path file, Result result, Result.Images images) {
        AtomicFiles.write(file, out -> out.write(ImageFiles.png(Pictures.significance(result, images))));
    }

    private static List<Figure> figures(Check check) {
        List<Figure> figures = new ArrayList<>();
        Result.Images images = check.result().images();
        if (images != null) {
            figures.add(figure("new", check.subject().name(), images.subject()));
            figures.add(figure(check.baseline().name(), "the baseline", images.baseline()));
            figures.add(figure(
                    "difference",
                    "red is brighter, blue darker; full at " + Summary.percent(Pictures.FULL_DIFFERENCE),
                    Pictures.difference(images)));
            figures.add(figure(
                    "significance",
                    "red and blue fail, yellow is undecided; the frame is the whole image",
                    Pictures.significance(check.result(), images)));
        }
        return figures;
    }

    private static Figure figure(String name, String detail, Image image) {
        return new Figure(name, detail, Base64.getEncoder().encodeToString(ImageFiles.png(image)));
    }
}
