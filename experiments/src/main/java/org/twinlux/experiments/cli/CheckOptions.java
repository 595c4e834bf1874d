package org.twinlux.experiments.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Outputs;
import org.twinlux.experiments.text.Slugs;
import org.twinlux.experiments.verify.Check;
import org.twinlux.experiments.verify.FailurePage;
import org.twinlux.experiments.verify.JsonReport;
import org.twinlux.experiments.verify.JunitReport;
import org.twinlux.experiments.verify.Result;
import org.twinlux.experiments.verify.Summary;
import org.twinlux.experiments.verify.Verdict;
import picocli.CommandLine.Option;

/** The options and the output of every command that gives verdicts. */
final class CheckOptions {
    private static final Pattern SAMPLES = Pattern.compile("(\\d{1,9}) ?spp");

    private final String name;
    private final Terminal terminal;

    @Option(names = "--budget", paramLabel = "B", description = "For each check: a time such as 2m, or 4096spp in all.")
    private @Nullable String budget;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the replicates' seeds (default: 0).")
    private long seed;

    @Option(names = "--json", description = "Print one JSON object instead of text.")
    private boolean json;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write JUnit XML too.")
    private @Nullable Path junit;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where a failure leaves its page and maps (default: ${DEFAULT-VALUE}).")
    private Path folder;

    /** {@code name} is the command's, after {@code twinlux}. */
    CheckOptions(String name, Terminal terminal) {
        this.name = name;
        this.terminal = terminal;
        folder = Path.of("results", Slugs.of(name));
    }

    @Nullable
    Budget budget() {
        if (budget == null) {
            return null;
        }
        Matcher samples = SAMPLES.matcher(budget.strip());
        try {
            return samples.matches() ? new Budget.Steps(Integer.parseInt(samples.group(1))) : Budget.Time.parse(budget);
        } catch (InputException e) {
            throw new InputException(
                    "a budget is above zero and looks like 60s, 2m or 4096spp, not '" + budget + "'", e);
        }
    }

    int seed() {
        return Seed.of(seed).key();
    }

    /** Finds bad options before anything is rendered. */
    void validate() {
        var _ = budget();
        var _ = seed();
        Outputs.requireFolder(folder);
        if (junit != null) {
            Outputs.requireFile(junit);
        }
    }

    /** Shows a check that has just ended. */
    void show(Check check) {
        if (!json) {
            terminal.out().println(Summary.text(check));
        }
    }

    /** Writes the files and the last lines, and returns the exit status. */
    int conclude(List<Check> checks) {
        Verdict verdict = Verdict.worst(checks.stream().map(Check::verdict));
        List<Path> files = verdict == Verdict.PASS ? List.of() : writePageAndMaps(checks);
        if (junit != null) {
            JunitReport.write(junit, "twinlux " + name, checks);
        }
        if (json) {
            terminal.out().println(JsonReport.of(checks, files));
        } else {
            terminal.out().println(Summary.total(checks));
            files.forEach(file -> terminal.out().println("Wrote " + file));
        }
        return switch (verdict) {
            case PASS -> 0;
            case FAIL -> ExitStatus.CHECK_FAILED;
            case INCONCLUSIVE -> ExitStatus.INCONCLUSIVE;
        };
    }

    private List<Path> writePageAndMaps(List<Check> checks) {
        List<Path> files = new ArrayList<>(List.of(folder.resolve("failures.html")));
        FailurePage.write(files.getFirst(), "twinlux " + name, checks);
        for (int i = 0; i < checks.size(); i++) {
            Check check = checks.get(i);
            Result.Images images = check.result().images();
            if (check.verdict() != Verdict.PASS && images != null) {
                String stem = Slugs.of(check.scene() + " " + check.method() + " "
                        + check.subject().name());
                files.add(folder.resolve((i + 1) + "-" + stem + ".significance.png"));
                FailurePage.writeMap(files.getLast(), check.result(), images);
            }
        }
        return files;
    }
}
