package org.twinlux.core.external;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.core.MachineException;

/** A temporary folder for the files of another program, and a way to run it. Closing removes the folder. */
public final class Workshop implements AutoCloseable {
    private static final int LOG_LINES = 10;

    private final Path folder;

    /**
     * A command that succeeded.
     *
     * @param seconds from its start to its end
     * @param log its standard output and error together
     */
    public record Outcome(double seconds, String log) {}

    public Workshop() {
        try {
            folder = Files.createTempDirectory("twinlux-command");
        } catch (IOException e) {
            throw new MachineException("cannot make a temporary folder: " + e.getMessage(), e);
        }
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    /** Runs a command that must write {@code output}. Its failure is an {@link InputException} that quotes its log. */
    @CanIgnoreReturnValue
    public Outcome run(List<String> command, Path output) {
        return run(command, output, Duration.ofNanos(Long.MAX_VALUE))
                .orElseThrow(() -> new MachineException("the command was interrupted: " + String.join(" ", command)));
    }

    /** The same, but empty if the time ran out or the thread was interrupted. The command is then stopped. */
    public Optional<Outcome> run(List<String> command, Path output, Duration limit) {
        try {
            Files.deleteIfExists(output);
            Path log = file("log.txt");
            long start = System.nanoTime();
            Process process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            if (!await(process, limit)) {
                return Optional.empty();
            }
            double seconds = 1e-9 * (System.nanoTime() - start);
            String text = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
            if (process.exitValue() != 0 || !Files.exists(output)) {
                String how = process.exitValue() == 0 ? "wrote no image" : "ended with status " + process.exitValue();
                throw new InputException(
                        ("the command " + how + ": " + String.join(" ", command) + "\n" + endOf(text)).strip());
            }
            return Optional.of(new Outcome(seconds, text));
        } catch (IOException e) {
            throw new InputException("cannot run the command: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    /** The last lines of a log, indented. */
    public static String endOf(String log) {
        List<String> lines = log.lines().toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - LOG_LINES), lines.size()))
                .indent(2);
    }

    private static boolean await(Process process, Duration limit) throws IOException, InterruptedException {
        try {
            process.getOutputStream().close();
            return process.waitFor(limit.toNanos(), TimeUnit.NANOSECONDS);
        } finally {
            if (process.isAlive()) {
                List<ProcessHandle> children = process.descendants().toList();
                process.destroyForcibly().waitFor();
                children.forEach(ProcessHandle::destroyForcibly);
            }
        }
    }

    @Override
    public void close() {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new MachineException("cannot remove " + folder + ": " + e.getMessage(), e);
        }
    }
}
