package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.twinlux.core.MachineException;
import org.twinlux.experiments.cluster.Slurm;

/** Plays the scheduler in this process. {@code scripts/test-slurm.sh} tries a real one. */
class StudyClusterTest extends CommandTest {
    private static final String STUDY = """
            seeds: 2
            budget: {spp: 16}
            reference: {shard-spp: 24}
            groups:
              noise: {vary: {sigma: [0.1, 0.05]}}
              apart: {method: other, ablate: [clever]}""";

    private final List<List<String>> jobs = new ArrayList<>();
    private int ended;

    StudyClusterTest() {
        slurm = new Slurm() {
            @Override
            public String submit(List<String> arguments) {
                jobs.add(arguments);
                return Integer.toString(jobs.size());
            }

            @Override
            public List<String> queued() {
                return IntStream.rangeClosed(ended + 1, jobs.size())
                        .mapToObj(Integer::toString)
                        .toList();
            }
        };
    }

    /** Runs the queue dry, but for the parts that are cancelled, and returns the outcome of the last job. */
    private Outcome drain(Predicate<String> cancelled) throws IOException {
        Outcome last = new Outcome(0, "", "");
        for (; ended < jobs.size(); ended++) {
            List<String> job = jobs.get(ended);
            String array = job.get(job.size() - 4);
            int count = array.startsWith("--array=0-") ? Integer.parseInt(array.substring(10)) + 1 : 1;
            for (int element = count - 1; element >= 0; element--) {
                String part = job.get(job.size() - 2) + "=" + job.getLast() + ":" + element;
                if (!cancelled.test(part)) {
                    last.succeeded();
                    last = study(STUDY, part, "--slurm", "--slurm-tasks", 3);
                }
            }
        }
        return last;
    }

    @Test
    void resultsEqualALocalRunsEvenAfterACancelledTask() throws IOException {
        study(STUDY).succeeded();
        List<Map<String, String>> local = csv("results.csv");
        int referenceSteps = cpu.referenceSteps();
        Files.move(results(), folder.resolve("local"));
        Files.move(folder.resolve("cache"), folder.resolve("local cache"));
        cpu.calls.clear();

        study(STUDY, "--slurm", "--slurm-tasks", 3, "--", "--partition=a b", "-t", "5")
                .succeeded();
        assertThat(cpu.calls).isEmpty();
        assertThat(jobs).hasSize(2).allSatisfy(job -> assertThat(job).containsSequence("--partition=a b", "-t", "5"));
        assertThat(jobs.getLast()).contains("--dependency=afterany:1");
        assertThat(study(STUDY, "--slurm").succeeded().out()).contains("still in the queue");
        drain(part -> part.startsWith("--slurm-element") && part.endsWith(":2:1"))
                .failed(1, "The reference of floor failed", "cancelled", "round-2-1.log");

        study(STUDY, "--slurm", "--slurm-tasks", 3).succeeded();
        drain(_ -> false).succeeded();
        assertThat(csv("results.csv")).isEqualTo(local);
        assertThat(cpu.referenceSteps()).isEqualTo(referenceSteps);
    }

    @Test
    void aComparisonThatWasCutShortIsTimedAnewOnAnotherDevice() throws IOException {
        other.beforeAdvance = () -> {
            if (other.calls.stream()
                    .anyMatch(call -> call.seed().key() == 2 && !call.knobs().clever())) {
                throw new MachineException("node down");
            }
        };
        study(STUDY, "--slurm").succeeded();
        drain(_ -> false).failed(1, "node down");
        assertThat(csv("summary.csv")).extracting(row -> row.get("variant")).contains("noise: sigma=0.05");

        other.beforeAdvance = () -> {};
        other.devices = List.of("another node");
        cpu.devices = List.of("another node");
        study(STUDY, "--slurm").succeeded();
        drain(_ -> false).succeeded();
        assertThat(csv("summary.csv"))
                .extracting(row -> row.get("device"))
                .containsExactly("fake CPU", "fake CPU", "another node", "another node");
    }

    @Test
    void aStudyThatIsEditedInTheQueueIsRefused() throws IOException {
        study(STUDY, "--slurm").succeeded();
        study(
                        STUDY + "\nfilter: tent",
                        "--slurm",
                        "--slurm-element=" + jobs.getFirst().getLast() + ":0")
                .failed(2, "has changed since it was submitted");
    }

    @Test
    void theSubmittingMachineNeedsNoDeviceAndOptionsAreChecked() throws IOException {
        study(STUDY, "--slurm", "--", "--array=1-2").failed(2, "--array=1-2");
        study(STUDY, "--", "--partition=gpu").failed(2, "--slurm");
        assertThat(jobs).isEmpty();
        gpu.devices = List.of();
        assertThat(study("backend: gpu", "--slurm", "--dry-run").succeeded().out())
                .contains("unknown time");
        assertThat(study("backend: gpu", "--slurm").succeeded().out()).contains("job array 1");
    }
}
