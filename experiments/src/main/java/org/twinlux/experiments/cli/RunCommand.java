package org.twinlux.experiments.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.report.Report;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.study.DryRun;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.StudyFile;
import org.twinlux.experiments.study.StudyRunner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Runs a study and writes its report. Run it again to resume.",
        footer = {"  twinlux run tour", "  twinlux run my-study.yaml --backend gpu -o results/on-gpu"})
final class RunCommand implements Runnable {
    private final Methods methods;
    private final Path cacheHome;
    private final Terminal terminal;

    @Parameters(paramLabel = "STUDY", description = "A study file, or the name of a shipped study.")
    private String fileOrName = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The results folder (default: results/<the study's name>).")
    private @Nullable Path output;

    @Option(names = "--backend", paramLabel = "B", description = "cpu or gpu, in place of the study's backends.")
    private @Nullable Backend backend;

    @Option(names = "--dry-run", description = "Check the study and say what it would render.")
    private boolean dryRun;

    RunCommand(Methods methods, Path cacheHome, Terminal terminal) {
        this.methods = methods;
        this.cacheHome = cacheHome;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Study study = StudyFile.read(fileOrName, methods, backend);
        ResultsFolder folder = new ResultsFolder(output != null ? output : Path.of("results", study.name()));
        folder.requireReplaceable(Report.FILES);
        StudyRunner runner = new StudyRunner(study, folder, cacheHome, terminal);
        if (dryRun) {
            terminal.out().print(DryRun.describe(study, cacheHome));
            return;
        }
        runner.run();
        terminal.out().print(Report.publish(folder));
    }
}
