package org.twinlux.experiments.cluster;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.twinlux.core.InputException;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.runner.Task;

/**
 * The folder of one {@code --slurm} command, through which its jobs talk. Round n is a job array and the merge that
 * follows it. Each element of the array leaves a receipt when it ends, with what failed in it.
 */
record Submission(ResultsFolder folder, String name) {
    /**
     * The work of one round.
     *
     * @param fingerprint of the study that the tasks belong to
     * @param failures those of earlier rounds
     * @param elements the tasks of each element of the array
     */
    record Round(int format, String fingerprint, Map<String, String> failures, List<List<Task>> elements) {}

    record Receipt(Map<String, String> failures) {}

    void keep(int number, Round round) {
        folder.keep(kind(), "round-" + number, round);
    }

    Round round(int number) {
        return folder.recallVersioned(kind(), "round-" + number, Round.class)
                .orElseThrow(() -> new InputException(path("") + " has no round " + number));
    }

    void keep(int round, int element, Receipt receipt) {
        folder.keep(kind(), "receipt-" + round + "-" + element, receipt);
    }

    Optional<Receipt> receipt(int round, int element) {
        return folder.recall(kind(), "receipt-" + round + "-" + element, Receipt.class);
    }

    Path path(String file) {
        return folder.work(kind(), file).toAbsolutePath();
    }

    private String kind() {
        return "slurm/" + name;
    }
}
