package org.twinlux.experiments.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.experiments.analysis.Analysis;
import org.twinlux.experiments.report.Report;
import org.twinlux.experiments.report.Window;
import org.twinlux.experiments.results.ResultsFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Writes a finished study's page, figures and tables again, without rendering.",
        footer = {
            "  twinlux report results/tour",
            "  twinlux report results/tour --metric flip --baseline MIS --crop 60,10,24x24"
        })
final class ReportCommand implements Runnable {
    private static final int MOST_STOPS = 64;

    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "A folder that 'twinlux run' filled.")
    private Path folder = Path.of("");

    @Option(
            names = "--metric",
            paramLabel = "NAME",
            description = "State the findings in this one of the study's metrics (default: its first).")
    private @Nullable String metric;

    @Option(
            names = "--baseline",
            paramLabel = "VARIANT",
            description = "Compare with this variant, in the groups that have it (default: each group's first).")
    private @Nullable String baseline;

    @Option(
            names = "--crop",
            paramLabel = "X,Y,WxH",
            description = "A window for the crops; repeatable (default: the two with the most visible error).")
    private List<String> crops = new ArrayList<>();

    @Option(names = "--exposure", paramLabel = "STOPS", description = "Of the crops (default: 0).")
    private double exposure;

    ReportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        InputException.require(
                Math.abs(exposure) <= MOST_STOPS, "--exposure must be from -%d to %d stops", MOST_STOPS, MOST_STOPS);
        Report.Options options = new Report.Options(
                new Analysis.Focus(metric, baseline),
                crops.stream().map(Window::parse).toList(),
                exposure);
        terminal.out().print(Report.publish(new ResultsFolder(folder), options));
    }
}
