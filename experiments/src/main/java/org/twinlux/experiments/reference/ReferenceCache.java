package org.twinlux.experiments.reference;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.results.Provenance;

/**
 * The folder of one reference image. Each file is a {@link Shard}, and a replicate is the weighted mean of a chain of
 * them. Files appear whole and never change, so processes can share the folder with no lock.
 *
 * @param consistent whether its bias is estimated, which takes an earlier image of each replicate too
 * @param longestShard the most steps in a shard, if the renderer can merge them; if not, a replicate is one shard
 */
public record ReferenceCache(Path folder, Renderer<?> renderer, boolean consistent, int longestShard) {
    private static final String IMAGE = ".pfm";

    /** A shard of so many samples takes some minutes on a CPU. */
    private static final long SHARD_SAMPLES = 1L << 31;

    public static Path folder(Path home, String key) {
        return home.resolve("references-" + Provenance.FORMAT, key);
    }

    /** The usual {@link #longestShard}. */
    public static int shardSteps(Film film) {
        return Integer.highestOneBit(Math.clamp(SHARD_SAMPLES / film.pixels(), 1, Reference.MAX_SPP));
    }

    /** The most steps, up to a limit, that every replicate has; 0 if there are none. */
    public int completeSteps(int limit) {
        Set<Shard> stored = stored(IMAGE);
        return stored.stream()
                .map(Shard::to)
                .distinct()
                .filter(steps -> steps <= limit && stored.containsAll(chains(steps, stored)))
                .reduce(0, Math::max);
    }

    /** All shards of a reference with so many steps in each replicate, whether they are stored or not. */
    private List<Shard> shards(int steps, Set<Shard> stored) {
        Set<Shard> known = new HashSet<>(stored);
        Set<Shard> all = new LinkedHashSet<>(consistent ? chains(steps / Reference.LOOK_BACK, known) : List.of());
        known.addAll(all);
        all.addAll(chains(steps, known));
        return List.copyOf(all);
    }

    /** In the order in which to render them. */
    public List<Shard> missing(int steps) {
        Set<Shard> stored = stored(IMAGE);
        return shards(steps, stored).stream()
                .filter(shard -> !stored.contains(shard))
                .sorted(Comparator.comparingInt(Shard::from).thenComparingInt(Shard::to))
                .toList();
    }

    /** Those that {@link #read} reads. */
    public List<Path> files(int steps) {
        return shards(steps, stored(IMAGE)).stream().map(this::file).toList();
    }

    /** Nothing may be missing. */
    public Reference read(int steps) {
        return consistent
                ? Reference.consistent(
                        steps,
                        replicates(steps),
                        replicates(steps / Reference.LOOK_BACK),
                        Reference.biasFall(renderer, steps))
                : Reference.unbiased(steps, replicates(steps));
    }

    private List<Image> replicates(int steps) {
        Set<Shard> stored = stored(IMAGE);
        return IntStream.range(0, Reference.REPLICATES)
                .parallel()
                .mapToObj(k -> chain(k, steps, stored))
                .map(chain -> Reference.blend(
                        chain.stream()
                                .map(shard -> ImageFiles.read(file(shard)).color())
                                .toList(),
                        chain.stream()
                                .mapToDouble(shard -> (double) shard.steps() / steps)
                                .toArray()))
                .toList();
    }

    private List<Shard> chains(int steps, Set<Shard> known) {
        return IntStream.range(0, Reference.REPLICATES)
                .mapToObj(k -> chain(k, steps, known))
                .flatMap(List::stream)
                .toList();
    }

    /**
     * The longest known shard wherever one fits, and new ones between. Storing some of these leaves the chain as it
     * is, so the sum is rounded alike however often, and on however many machines, the work was begun.
     */
    private List<Shard> chain(int replicate, int steps, Set<Shard> known) {
        if (!renderer.method().mergeable()) {
            return List.of(new Shard(replicate, 0, steps));
        }
        Map<Integer, Integer> longest = new HashMap<>();
        usable(replicate, steps, known).forEach(shard -> longest.merge(shard.from(), shard.to(), Math::max));
        List<Shard> chain = new ArrayList<>();
        for (int from = 0; from < steps; from = chain.getLast().to()) {
            int fresh = (int) Math.min(steps, (from / longestShard + 1L) * longestShard);
            chain.add(new Shard(replicate, from, longest.getOrDefault(from, fresh)));
        }
        return chain;
    }

    /** Once some chain is complete, a longer shard that another process adds must not lead away from it. */
    private static List<Shard> usable(int replicate, int steps, Set<Shard> known) {
        List<Shard> fitting = known.stream()
                .filter(shard -> shard.replicate() == replicate && shard.to() <= steps)
                .sorted(Comparator.comparingInt(Shard::from).reversed())
                .toList();
        Set<Integer> leadToEnd = new HashSet<>(Set.of(steps));
        for (Shard shard : fitting) {
            if (leadToEnd.contains(shard.to())) {
                leadToEnd.add(shard.from());
            }
        }
        return leadToEnd.contains(0)
                ? fitting.stream()
                        .filter(shard -> leadToEnd.contains(shard.to()))
                        .toList()
                : fitting;
    }

    Path file(Shard shard) {
        return folder.resolve(shard.name() + IMAGE);
    }

    /** The shards that have a file with this ending. */
    Set<Shard> stored(String ending) {
        if (!Files.isDirectory(folder)) {
            return Set.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.flatMap(file -> Shard.parse(String.valueOf(file.getFileName()), ending).stream())
                    .collect(Collectors.toSet());
        } catch (IOException e) {
            throw new InputException("cannot read the cache " + folder + ": " + e, e);
        }
    }
}
