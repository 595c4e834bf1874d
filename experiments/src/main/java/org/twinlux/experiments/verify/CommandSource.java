package org.twinlux.experiments.verify;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.twinlux.core.external.CommandTemplate;
import org.twinlux.core.external.Workshop;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Renderer;

/** Replicates from another renderer's command, run once for each seed. */
public final class CommandSource implements Source, AutoCloseable {
    private static final List<String> PLACEHOLDERS =
            List.of("seed", "output", "output.pfm", "spp", "width", "height", "max-depth", "scene");

    private final CommandTemplate template;
    private final Film film;
    private final Plan plan;
    private final Map<String, String> values = new HashMap<>();
    private final Workshop workshop = new Workshop();
    private final Path output;
    private long start;
    private float[] previous = {};

    public CommandSource(CommandTemplate template, Stage stage, Renderer<?> ours, Plan plan) {
        this.template = template;
        this.plan = plan;
        film = stage.film();
        output = workshop.file(template.uses("output.pfm") ? "replicate.pfm" : "replicate.exr");
        values.put("output", output.toString());
        values.put("output.pfm", output.toString());
        values.put("spp", Integer.toString(plan.steps()));
        values.put("width", Integer.toString(film.width()));
        values.put("height", Integer.toString(film.height()));
        values.put("max-depth", ours.settings().getOrDefault(Parameters.MAX_DEPTH, "-1"));
        values.put("scene", stage.name());
    }

    public static CommandTemplate template(String text) {
        CommandTemplate template = CommandTemplate.parse(text, PLACEHOLDERS);
        requireSeedAndOutput(template);
        return template;
    }

    public static void requireSeedAndOutput(CommandTemplate template) {
        require(template.uses("seed"), "the command needs {seed}, or its images would not be independent");
        require(
                template.uses("output") != template.uses("output.pfm"),
                "the command needs either {output} or {output.pfm}: the file that it must write");
    }

    @Override
    public Optional<Image> replicate(int index) {
        start = index == 0 ? System.nanoTime() : start;
        int seed = plan.stream(index).key();
        values.put("seed", Integer.toString(seed));
        long nanosLeft = plan.budget() instanceof Budget.Time time
                ? (long) (1e9 * time.seconds()) - (System.nanoTime() - start)
                : Long.MAX_VALUE;
        if (workshop.run(template.fill(values), output, Duration.ofNanos(nanosLeft))
                .isEmpty()) {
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

    @Override
    public void close() {
        workshop.close();
    }
}
