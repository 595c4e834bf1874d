package org.twinlux.experiments.verify;

import static org.twinlux.core.InputException.require;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.core.MachineException;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Renderer;

/** Replicates from another renderer's command, run once for each seed. */
public final class CommandSource implements Source, AutoCloseable {
    private static final int LOG_LINES = 10;

    private final CommandTemplate template;
    private final Film film;
    private final Plan plan;
    private final Map<String, String> values = new HashMap<>();
    private final Path folder;
    private final Path output;
    private final Path log;
    private long start;
    private float[] previous = {};

    public CommandSource(CommandTemplate template, Stage stage, Renderer<?> ours, Plan plan) {
        this.template = template;
        this.plan = plan;
        film = stage.film();
        try {
            folder = Files.createTempDirectory("twinlux-verify");
        } catch (IOException e) {
            throw new MachineException("cannot make a temporary folder: " + e.getMessage(), e);
        }
        output = folder.resolve(template.uses("output.pfm") ? "replicate.pfm" : "replicate.exr");
        log = folder.resolve("log.txt");
        values.put("output", output.toString());
        values.put("output.pfm", output.toString());
        values.put("spp", Integer.toString(plan.steps()));
        values.put("width", Integer.toString(film.width()));
        values.put("height", Integer.toString(film.height()));
        values.put("max-depth", ours.settings().getOrDefault(Parameters.MAX_DEPTH, "-1"));
        values.put("scene", stage.name());
    }

    @Override
    public Optional<Image> replicate(int index) {
        start = index == 0 ? System.nanoTime() : start;
        int seed = plan.stream(index).key();
        values.put("seed", Integer.toString(seed));
        List<String> command = template.fill(values);
        try {
            Files.deleteIfExists(output);
            if (!run(command)) {
                return Optional.empty();
            }
        } catch (IOException e) {
            throw new InputException("cannot run the command: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
        String name = "the command's image of seed " + seed;
        Image image = OutsideImages.read(output);
        OutsideImages.requireSize(image, name, film.width(), film.height(), "the film (set it with --size)");
        require(
                !Arrays.equals(image.values(), previous),
                "the command gave the same pixels for two seeds, so it ignores {seed}. If its image has no noise,"
                        + " give that file instead.");
        previous = image.values();
        return Optional.of(OutsideImages.requireFinite(image, name));
    }

    /** False if the budget's time ended first; the command is then stopped. */
    private boolean run(List<String> command) throws IOException, InterruptedException {
        long nanosLeft = plan.budget() instanceof Budget.Time time
                ? (long) (1e9 * time.seconds()) - (System.nanoTime() - start)
                : Long.MAX_VALUE;
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            process.getOutputStream().close();
            if (!process.waitFor(nanosLeft, TimeUnit.NANOSECONDS)) {
                return false;
            }
        } finally {
            if (process.isAlive()) {
                List<ProcessHandle> children = process.descendants().toList();
                process.destroyForcibly().waitFor();
                children.forEach(ProcessHandle::destroyForcibly);
            }
        }
        if (process.exitValue() != 0 || !Files.exists(output)) {
            String how = process.exitValue() == 0 ? "wrote no image" : "ended with status " + process.exitValue();
            throw new InputException(
                    ("the command " + how + ": " + String.join(" ", command) + "\n" + endOfLog()).strip());
        }
        return true;
    }

    private String endOfLog() throws IOException {
        List<String> lines = new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
                .lines()
                .toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - LOG_LINES), lines.size()))
                .indent(2);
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
