package org.twinlux.experiments.cluster;

import static org.twinlux.core.InputException.require;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.twinlux.core.AtomicFiles;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.runner.StudyRunner;
import org.twinlux.experiments.runner.Task;
import org.twinlux.experiments.runner.Workspace;

/**
 * Runs a study as rounds of Slurm jobs. A round is an array of all pending tasks, and a merge that starts when the
 * array has ended in any way. The merge submits the next round or, if nothing is pending, publishes.
 */
public final class ClusterRun {
    /** The options by which a job learns its part. */
    public static final String ELEMENT = "--slurm-element";

    public static final String MERGE = "--slurm-merge";

    private static final String SCRIPT = "job.sh";
    private static final String NOTES = "slurm";
    private static final String LAST_JOBS = "last-jobs";
    private static final Pattern RESERVED = Pattern.compile("--(array|dependency|wait|wrap)(=.*)?|-[adW].*");

    private final Slurm slurm;
    private final Workspace workspace;
    private final StudyRunner runner;
    private final int mostElements;
    private final List<String> options;

    /** A job's place: a submission's name, a round, and an element of its array. */
    public record Part(String submission, int round, int element) {
        public static Part parse(String text) {
            require(text.matches("[-\\w]+:\\d{1,9}:\\d{1,9}"), "'%s' names no job of twinlux", text);
            String[] parts = text.split(":", -1);
            return new Part(parts[0], Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
        }
    }

    /** {@code options} are the user's for sbatch. */
    public ClusterRun(Slurm slurm, Workspace workspace, StudyRunner runner, int mostElements, List<String> options) {
        require(mostElements >= 1, "--slurm-tasks must be at least 1, not %d", mostElements);
        options.forEach(
                option -> require(!RESERVED.matcher(option).matches(), "twinlux decides sbatch's %s itself", option));
        this.slurm = slurm;
        this.workspace = workspace;
        this.runner = runner;
        this.mostElements = mostElements;
        this.options = options;
    }

    /** Submits the first round, and says so. Empty if nothing is left but to publish. */
    public Optional<String> begin(List<String> arguments) {
        List<String> last = List.of(
                workspace.folder().recall(NOTES, LAST_JOBS, String[].class).orElse(new String[0]));
        if (!last.isEmpty() && !Collections.disjoint(last, slurm.queued())) {
            return Optional.of("The study is still in the queue, as jobs " + String.join(" and ", last)
                    + ". Nothing was submitted.");
        }
        List<Task> tasks = runner.pending();
        if (tasks.isEmpty()) {
            return Optional.empty();
        }
        Submission submission = submission(Instant.now().toString().replaceAll("\\D", ""));
        AtomicFiles.writeString(submission.path(SCRIPT), JobScript.text(arguments, workspace.cacheHome()));
        return Optional.of(submit(submission, 1, tasks));
    }

    /** Does the tasks of one element of an array. */
    public void work(Part part) {
        Submission submission = submission(part.submission());
        Submission.Round round = open(submission, part.round());
        runner.run(round.elements().get(part.element()));
        submission.keep(
                part.round(),
                part.element(),
                new Submission.Receipt(runner.failures().messages()));
    }

    /** Takes stock of a round and submits the next. Empty if nothing is left but to publish. */
    public Optional<String> merge(Part part) {
        Submission submission = submission(part.submission());
        List<List<Task>> elements = open(submission, part.round()).elements();
        for (int element = 0; element < elements.size(); element++) {
            String why = "its Slurm task was cancelled or died; see "
                    + submission.path(log(part.round(), Integer.toString(element)));
            List<Task> tasks = elements.get(element);
            submission
                    .receipt(part.round(), element)
                    .ifPresentOrElse(
                            receipt -> runner.failures().addAll(receipt.failures()),
                            () -> tasks.forEach(task -> runner.abandon(task, why)));
        }
        List<Task> tasks = runner.pending();
        return tasks.isEmpty() ? Optional.empty() : Optional.of(submit(submission, part.round() + 1, tasks));
    }

    private Submission.Round open(Submission submission, int number) {
        Submission.Round round = submission.round(number);
        require(
                round.fingerprint().equals(runner.fingerprint()),
                "the study, or something that it uses, has changed since it was submitted; submit it again");
        runner.failures().addAll(round.failures());
        return round;
    }

    private String submit(Submission submission, int number, List<Task> tasks) {
        List<List<Task>> elements = deal(tasks);
        submission.keep(
                number,
                new Submission.Round(
                        Provenance.FORMAT,
                        runner.fingerprint(),
                        runner.failures().messages(),
                        elements));
        String array = sbatch(submission, number, "%a", ELEMENT, "--array=0-" + (elements.size() - 1));
        String merge = sbatch(submission, number, "merge", MERGE, "--dependency=afterany:" + array);
        workspace.folder().keep(NOTES, LAST_JOBS, List.of(array, merge));
        return "Submitted job array %s, of %d tasks, and job %s, which merges them and goes on. Their logs are in %s"
                .formatted(array, elements.size(), merge, submission.path(""));
    }

    /** Neighbours stay together, since they share a scene. */
    private List<List<Task>> deal(List<Task> tasks) {
        int count = Math.min(tasks.size(), mostElements);
        return IntStream.range(0, count)
                .mapToObj(i ->
                        tasks.subList((int) ((long) i * tasks.size() / count), (int) ((i + 1L) * tasks.size() / count)))
                .toList();
    }

    /** The user's options come after the defaults, and so override them. */
    private String sbatch(Submission submission, int round, String job, String role, String own) {
        List<String> arguments = new ArrayList<>(List.of(
                "--job-name=twinlux-" + workspace.study().name(),
                "--output=" + submission.path("").toString().replace("%", "%%") + "/" + log(round, job)));
        arguments.addAll(options);
        arguments.addAll(List.of(own, submission.path(SCRIPT).toString(), role, submission.name() + ":" + round));
        return slurm.submit(arguments);
    }

    private static String log(int round, String job) {
        return "round-" + round + "-" + job + ".log";
    }

    private Submission submission(String name) {
        return new Submission(workspace.folder(), name);
    }
}
