package org.twinlux.experiments.cluster;

import static org.twinlux.core.InputException.require;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.core.MachineException;

/** Slurm's own commands. */
public interface Slurm {
    /** Calls sbatch, and returns the job's number. */
    String submit(List<String> arguments);

    /** The numbers of the user's jobs that wait or run. */
    List<String> queued();

    /** The commands on the path. */
    Slurm INSTALLED = new Slurm() {
        @Override
        public String submit(List<String> arguments) {
            String answer = call(Stream.concat(Stream.of("sbatch", "--parsable"), arguments.stream())
                    .toList());
            // Warnings come first, and a cluster's name may follow the number.
            return answer.lines()
                    .filter(line -> line.matches("\\d+(;.*)?"))
                    .map(line -> line.replaceFirst(";.*", ""))
                    .findFirst()
                    .orElseThrow(() -> new InputException("sbatch submitted no job: " + answer));
        }

        @Override
        public List<String> queued() {
            return call(List.of("squeue", "--me", "--all", "--noheader", "--format=%F"))
                    .lines()
                    .map(String::strip)
                    .toList();
        }
    };

    private static String call(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            require(process.onExit().join().exitValue() == 0, "%s failed: %s", command.getFirst(), output);
            return output;
        } catch (IOException e) {
            throw new MachineException("--slurm needs Slurm's " + command.getFirst() + " on the path", e);
        }
    }
}
