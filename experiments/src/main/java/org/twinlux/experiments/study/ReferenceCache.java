package org.twinlux.experiments.study;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.CheckFailedException;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.render.Stepper;
import org.twinlux.experiments.results.Provenance;

/**
 * The folder of one reference. A file is the mean of one replicate's first steps. Files appear whole and never change,
 * so processes can share the folder with no lock, and a longer file is a shorter one merged with the steps between.
 */
public record ReferenceCache(Path folder) {
    private static final Pattern FILE = Pattern.compile("replicate-(\\d)-steps-(\\d{1,9})\\.pfm");

    /** The user's cache, by the environment's variables. */
    public static Path home(Map<String, String> environment) {
        String own = environment.getOrDefault("TWINLUX_CACHE", "");
        String shared = environment.getOrDefault("XDG_CACHE_HOME", "");
        if (!own.isEmpty()) {
            return Path.of(own);
        }
        String user = environment.getOrDefault("HOME", System.getProperty("user.home"));
        return (shared.isEmpty() ? Path.of(user, ".cache") : Path.of(shared)).resolve("twinlux");
    }

    static ReferenceCache of(Path home, Keys keys) {
        return new ReferenceCache(home.resolve("references-" + Provenance.FORMAT, keys.reference()));
    }

    /** The most steps, up to a limit, that every replicate has; 0 if there are none. */
    int completeSteps(int limit) {
        NavigableSet<Integer> common = lengths(0);
        IntStream.range(1, Reference.REPLICATES).forEach(k -> common.retainAll(lengths(k)));
        return Objects.requireNonNull(common.floor(limit));
    }

    /** Renders whatever is missing. */
    Reference get(int steps, Renderer<?> renderer, Job job, String scene, Progress progress) {
        int[] have = IntStream.range(0, Reference.REPLICATES)
                .map(k -> Objects.requireNonNull(lengths(k).floor(steps)))
                .toArray();
        for (int from : IntStream.of(have).filter(n -> n < steps).distinct().toArray()) {
            int[] replicates =
                    IntStream.range(0, have.length).filter(k -> have[k] == from).toArray();
            try (Run run = renderer.start(job.withFirstStep(from));
                    Progress.Task task = progress.begin("Reference, " + Reference.REPLICATES * steps + " spp")) {
                Stepper stepper = new Stepper(run);
                for (int i = 0; i < replicates.length; i++) {
                    int done = i;
                    run.restart(Seed.reference(replicates[i]));
                    stepper.spend(
                            new Budget.Steps(steps - from), used -> task.accept((done + used) / replicates.length));
                    store(replicates[i], from, run, scene);
                }
            }
        }
        List<Image> images = new ArrayList<>();
        for (int k = 0; k < Reference.REPLICATES; k++) {
            images.add(ImageFiles.read(file(k, steps)).color());
        }
        return Reference.of(steps, images);
    }

    private void store(int replicate, int from, Run run, String scene) {
        if (run.nonFinite().count() > 0) {
            throw new CheckFailedException("the reference of " + scene + " is unfit: in replicate " + replicate + ", "
                    + NonFiniteSamples.describe(run.nonFinite())
                    + ". 'twinlux replay' shows one with --reference --seed " + replicate);
        }
        int steps = from + run.steps();
        Image image = run.layers().color();
        if (from > 0) {
            Image earlier = ImageFiles.read(file(replicate, from)).color();
            image = Reference.blend(List.of(earlier, image), (double) from / steps, (double) run.steps() / steps);
        }
        ImageFiles.write(file(replicate, steps), Layers.of(image));
    }

    private Path file(int replicate, int steps) {
        return folder.resolve("replicate-" + replicate + "-steps-" + steps + ".pfm");
    }

    /** The steps of a replicate's files, and 0. */
    private NavigableSet<Integer> lengths(int replicate) {
        NavigableSet<Integer> lengths = new TreeSet<>(List.of(0));
        if (!Files.isDirectory(folder)) {
            return lengths;
        }
        try (Stream<Path> files = Files.list(folder)) {
            files.map(file -> FILE.matcher(String.valueOf(file.getFileName())))
                    .filter(Matcher::matches)
                    .filter(name -> Integer.parseInt(name.group(1)) == replicate)
                    .forEach(name -> lengths.add(Integer.parseInt(name.group(2))));
            return lengths;
        } catch (IOException e) {
            throw new InputException("cannot read the cache " + folder + ": " + e, e);
        }
    }
}
