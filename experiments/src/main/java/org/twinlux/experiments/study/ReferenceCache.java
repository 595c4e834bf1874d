package org.twinlux.experiments.study;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.FileBytes;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Replayable;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.CheckFailedException;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.render.Stepper;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.results.Provenance;

/**
 * The folder of one reference. A file is the mean of one replicate's first steps. Files appear whole and never change,
 * so processes can share the folder with no lock. A longer file is a shorter one merged with the steps between or, if
 * the method cannot merge, continued from the state that was saved beside it.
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
        if (renderer.convergence() == Method.Convergence.UNBIASED) {
            return Reference.unbiased(steps, replicates(steps, renderer, job, scene, progress));
        }
        List<Image> earlier = replicates(steps / Reference.LOOK_BACK, renderer, job, scene, progress);
        return Reference.consistent(
                steps, replicates(steps, renderer, job, scene, progress), earlier, Reference.biasFall(renderer, steps));
    }

    private List<Image> replicates(int steps, Renderer<?> renderer, Job job, String scene, Progress progress) {
        boolean merges = renderer.method().mergeable();
        int[] have = IntStream.range(0, Reference.REPLICATES)
                .map(k -> start(k, steps, renderer))
                .toArray();
        for (int from : IntStream.of(have).filter(n -> n < steps).distinct().toArray()) {
            int[] replicates =
                    IntStream.range(0, have.length).filter(k -> have[k] == from).toArray();
            int skipped = merges ? from : 0;
            try (Run run = renderer.start(job.withFirstStep(skipped));
                    Progress.Task task =
                            progress.begin("Reference, " + renderer.steps((long) Reference.REPLICATES * steps))) {
                Stepper stepper = new Stepper(run);
                for (int i = 0; i < replicates.length; i++) {
                    int done = i;
                    run.restart(Seed.reference(replicates[i]));
                    if (!merges && from > 0) {
                        run.restore(FileBytes.read(state(replicates[i], from, renderer)));
                    }
                    stepper.spend(
                            new Budget.Steps(steps - skipped), used -> task.accept((done + used) / replicates.length));
                    store(replicates[i], skipped, run, renderer, scene);
                }
            }
        }
        return IntStream.range(0, Reference.REPLICATES)
                .mapToObj(k -> ImageFiles.read(file(k, steps)).color())
                .toList();
    }

    /** The most steps that need not be taken again on the way to these. */
    private int start(int replicate, int steps, Renderer<?> renderer) {
        return lengths(replicate).headSet(steps, true).descendingSet().stream()
                .filter(n -> n == steps || renderer.method().mergeable() || Files.exists(state(replicate, n, renderer)))
                .findFirst()
                .orElse(0);
    }

    private void store(int replicate, int skipped, Run run, Renderer<?> renderer, String scene) {
        if (run.nonFinite().count() > 0) {
            throw new CheckFailedException("the reference of " + scene + " is unfit: in replicate " + replicate + ", "
                    + NonFiniteSamples.describe(run.nonFinite())
                    + (run instanceof Replayable
                            ? ". 'twinlux replay' shows one with --reference --seed " + replicate
                            : ""));
        }
        int steps = skipped + run.steps();
        Image image = run.layers().color();
        if (skipped > 0) {
            Image earlier = ImageFiles.read(file(replicate, skipped)).color();
            image = Reference.blend(List.of(earlier, image), (double) skipped / steps, (double) run.steps() / steps);
        }
        if (!renderer.method().mergeable()) {
            AtomicFiles.write(state(replicate, steps, renderer), out -> out.write(run.save()));
        }
        ImageFiles.write(file(replicate, steps), Layers.of(image));
    }

    /** A state is good only on the device that saved it. */
    private Path state(int replicate, int steps, Renderer<?> renderer) {
        return folder.resolve(
                "replicate-" + replicate + "-steps-" + steps + "." + Hashes.of(renderer.device()) + ".state");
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
