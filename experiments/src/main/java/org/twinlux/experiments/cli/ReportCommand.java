package org.twinlux.experiments.cli;

import java.nio.file.Path;
import org.twinlux.experiments.report.Report;
import org.twinlux.experiments.results.ResultsFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Writes a finished study's tables and page again, without rendering.",
        footer = "  twinlux report results/tour")
final class ReportCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "A folder that 'twinlux run' filled.")
    private Path folder = Path.of("");

    ReportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.out().print(Report.publish(new ResultsFolder(folder)));
    }
}
