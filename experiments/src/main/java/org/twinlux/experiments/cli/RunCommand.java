package org.twinlux.experiments.cli;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.DiskException;
import org.twinlux.core.MachineException;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.cluster.ClusterRun;
import org.twinlux.experiments.cluster.Slurm;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.report.Report;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.runner.Ledger;
import org.twinlux.experiments.runner.StudyRunner;
import org.twinlux.experiments.runner.Workspace;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.StudyFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Runs a study and writes its report. Run it again to resume.",
        footer = {
            "  twinlux run tour",
            "  twinlux run my-study.yaml --backend gpu -o results/on-gpu",
            "  twinlux run my-study.yaml --slurm -- --partition=gpu --gpus=1 --exclusive"
        })
final class RunCommand implements Runnable {
    private static final int SLURM_TASKS = 64;

    private final Methods methods;
    private final Path cacheHome;
    private final Slurm slurm;
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "STUDY", description = "A study file, or the name of a shipped study.")
    private String fileOrName = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The results folder (default: results/<the study's name>).")
    private @Nullable Path output;

    @Option(names = "--backend", paramLabel = "B", description = "cpu or gpu, in place of the study's backends.")
    private @Nullable Backend backend;

    @Option(names = "--dry-run", description = "Check the study and estimate the time and disk space that it needs.")
    private boolean dryRun;

    @Option(
            names = "--checkpoint",
            paramLabel = "T",
            description = "Save a long run's state after each T of its work (default: 1m).")
    private Budget.Time checkpoint = new Budget.Time(60);

    @Option(names = "--slurm", description = "Submit the work to Slurm as job arrays, and return.")
    private boolean onCluster;

    @Option(names = "--slurm-tasks", paramLabel = "N", description = "The most tasks in a job array (default: 64).")
    private @Nullable Integer slurmTasks;

    @Parameters(index = "1..*", paramLabel = "SBATCH_OPTION", description = "After --, options for sbatch.")
    private List<String> sbatchOptions = List.of();

    @Option(names = ClusterRun.ELEMENT, hidden = true)
    private @Nullable String element;

    @Option(names = ClusterRun.MERGE, hidden = true)
    private @Nullable String merge;

    @Spec
    private @Nullable CommandSpec spec;

    RunCommand(Methods methods, Path cacheHome, Slurm slurm, Terminal terminal) {
        this.methods = methods;
        this.cacheHome = cacheHome;
        this.slurm = slurm;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        require(onCluster || slurmTasks == null, "--slurm-tasks needs --slurm");
        require(
                sbatchOptions.isEmpty()
                        || (onCluster && sbatchOptions.getFirst().startsWith("-")),
                "run takes one study, and only with --slurm options for sbatch, so it cannot use '%s'",
                String.join(" ", sbatchOptions));
        Ledger ledger = new Ledger();
        Study study = ledger.get(Ledger.Account.PREPARATION, () -> StudyFile.read(fileOrName, methods, backend));
        ResultsFolder folder = new ResultsFolder(output != null ? output : Path.of("results", study.name()));
        folder.requireReplaceable(Report.FILES);
        Workspace workspace =
                new Workspace(study, folder, cacheHome, checkpoint.seconds(), onCluster, terminal, ledger);
        StudyRunner runner = new StudyRunner(workspace);
        if (dryRun) {
            terminal.out().print(runner.dryRun());
            return;
        }
        try {
            run(workspace, runner);
        } catch (DiskException e) {
            throw new MachineException(e.getMessage() + ". Finished work is kept; the same command resumes", e);
        }
    }

    private void run(Workspace workspace, StudyRunner runner) {
        if (!onCluster) {
            runner.runAll();
        } else if (!isFinished(new ClusterRun(
                slurm, workspace, runner, slurmTasks == null ? SLURM_TASKS : slurmTasks, sbatchOptions))) {
            return;
        }
        runner.publish();
        terminal.out().print(Report.publish(workspace.folder()));
        runner.failures().raise();
    }

    /** Does this process's part on a cluster, and says whether that includes the report. */
    private boolean isFinished(ClusterRun cluster) {
        if (element != null) {
            cluster.work(ClusterRun.Part.parse(element));
            return false;
        }
        List<String> arguments = Objects.requireNonNull(spec)
                .root()
                .commandLine()
                .getParseResult()
                .originalArgs();
        Optional<String> submitted =
                merge != null ? cluster.merge(ClusterRun.Part.parse(merge)) : cluster.begin(arguments);
        submitted.ifPresent(terminal.out()::println);
        return submitted.isEmpty();
    }
}
