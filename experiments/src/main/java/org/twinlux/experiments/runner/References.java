package org.twinlux.experiments.runner;

import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.Method;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.reference.Reference;
import org.twinlux.experiments.reference.ReferenceCache;
import org.twinlux.experiments.reference.ReferenceGrowth;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.results.Provenance.Sizing;
import org.twinlux.experiments.runner.Ledger.Account;
import org.twinlux.experiments.study.Frames;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Standard.Truth;

/** Where the images of a scene's standards are kept, and how large they are. Steps count per replicate. */
final class References {
    private static final String SIZES = "reference-sizes";

    private final Workspace workspace;
    private final Keys keys;
    private final Frozen.Part frozen;
    private final Shelf shelf;
    private final Function<Standard, List<Trial>> pilots;
    private final Map<Standard, Size> settled = new HashMap<>();
    private final Map<Path, SoftReference<Image>> means = new HashMap<>();

    /** Without a sizing, these are the steps to try next. */
    record Size(int steps, @Nullable Sizing sizing) {}

    /**
     * The folder's note on a growing reference.
     *
     * @param start where growth begins if the pilots change
     * @param basis a hash of the pilots that led to the size
     */
    private record Growth(int start, Size size, String basis) {}

    /** {@code pilots} gives those of a standard's variants, finished or not. */
    References(
            Workspace workspace, Keys keys, Frozen.Part frozen, Shelf shelf, Function<Standard, List<Trial>> pilots) {
        this.workspace = workspace;
        this.keys = keys;
        this.frozen = frozen;
        this.shelf = shelf;
        this.pilots = pilots;
    }

    ReferenceCache cache(Truth truth) {
        Standard standard = truth.standard();
        Path folder = frozen.folder(truth).orElseGet(() -> ReferenceCache.folder(workspace.cacheHome(), truth.key()));
        return new ReferenceCache(
                folder,
                standard.renderer(),
                standard.isPicture() && standard.renderer().convergence() == Method.Convergence.CONSISTENT,
                standard.size()
                        .shardSpp()
                        .orElse(ReferenceCache.shardSteps(standard.shot().film())));
    }

    Reference read(Truth truth) {
        return cache(truth).read(steps(truth.standard()));
    }

    /** Frames that look alike share theirs. */
    Image mean(Truth truth) {
        Path name = cache(truth).folder().resolve(Integer.toString(steps(truth.standard())));
        Image mean = Optional.ofNullable(means.get(name))
                .map(SoftReference::get)
                .orElseGet(() -> read(truth).mean());
        means.put(name, new SoftReference<>(mean));
        return mean;
    }

    int steps(Standard standard) {
        return settled(standard).orElseThrow().steps();
    }

    /** The final size, if it is known yet. This writes nothing. */
    Optional<Size> settled(Standard standard) {
        Optional<Size> size = Optional.ofNullable(settled.get(standard))
                .or(() -> frozen.pin(standard)
                        .map(Pins.OfStandard::run)
                        .map(run -> new Size(run.spp() / run.replicates(), run.sizing())))
                .or(() -> standard.size().spp().stream()
                        .mapToObj(spp -> new Size(Math.ceilDiv(spp, Reference.REPLICATES), Sizing.FIXED))
                        .findAny())
                .or(() -> growth(standard)
                        .filter(growth -> growth.basis().equals(basis(standard)))
                        .map(Growth::size)
                        .filter(grown -> grown.sizing() != null));
        size.ifPresent(known -> settled.put(standard, known));
        return size;
    }

    /** Grows as far as the cache allows, once the pilots have ended. */
    Size grow(Standard standard) {
        List<Trial> all = pilots.apply(standard);
        List<Trial> finished = all.stream().filter(shelf::has).toList();
        int runSteps = runSteps(standard, finished);
        int maxSteps = ReferenceGrowth.cap(standard.size().maxSpp(), runSteps) / Reference.REPLICATES;
        String basis = basis(standard);
        // The folder's earlier choice comes first, so that its cells outlive another study's extending the cache.
        Optional<Growth> earlier = growth(standard);
        int start = earlier.map(Growth::start)
                .orElseGet(() -> Math.max(cached(standard, maxSteps), ReferenceGrowth.firstGuess(runSteps)));
        Size size = earlier.filter(growth -> growth.basis().equals(basis))
                .map(Growth::size)
                .orElse(new Size(Math.min(start, maxSteps), null));
        while (size.sizing() == null && isStored(standard, size.steps())) {
            int steps = size.steps();
            size = workspace.ledger().get(Account.METRICS, () -> judge(standard, steps, maxSteps, finished));
        }
        boolean conclusive = size.sizing() != null && finished.size() == all.size();
        workspace.folder().keep(SIZES, note(standard), new Growth(conclusive ? size.steps() : start, size, basis));
        return size;
    }

    private Size judge(Standard standard, int steps, int maxSteps, List<Trial> finished) {
        double own = 0;
        double[] errors = new double[finished.size()];
        for (int frame : standard.probes()) {
            Reference reference = cache(standard.truth(frame)).read(steps);
            own += reference.floor(Metrics.RELMSE).total();
            ToDoubleFunction<Image> relmse = Metrics.RELMSE.against(reference.mean());
            for (int i = 0; i < errors.length; i++) {
                String key = finished.get(i).key();
                int step = standard.frames() == null ? shelf.cell(key).end().step() : frame + 1;
                errors[i] += relmse.applyAsDouble(shelf.image(key, step, standard.layer()));
            }
        }
        double best = Arrays.stream(errors).filter(Double::isFinite).min().orElse(Double.MAX_VALUE);
        if (ReferenceGrowth.suffices(own, best)) {
            return new Size(steps, Sizing.GROWN);
        }
        return steps == maxSteps
                ? new Size(steps, Sizing.CAPPED)
                : new Size(Math.min(ReferenceGrowth.next(steps, own, best), maxSteps), null);
    }

    /** Of the longest run on the reference's backend, or else of the longest. */
    private int runSteps(Standard standard, List<Trial> finished) {
        List<Trial> alike = finished.stream()
                .filter(pilot -> pilot.variant()
                        .setup()
                        .backend()
                        .equals(standard.setup().backend()))
                .toList();
        return (alike.isEmpty() ? finished : alike)
                .stream()
                        .mapToInt(pilot -> shelf.cell(pilot.key()).end().step())
                        .max()
                        .orElseThrow();
    }

    /** The most steps, up to a limit, that the cache has of all the frames that decide the size. */
    int cached(Standard standard, int limit) {
        return standard.probes().stream()
                .mapToInt(frame -> cache(standard.truth(frame)).completeSteps(limit))
                .min()
                .orElseThrow();
    }

    private boolean isStored(Standard standard, int steps) {
        return standard.probes().stream()
                .allMatch(frame -> cache(standard.truth(frame)).missing(steps).isEmpty());
    }

    private String basis(Standard standard) {
        return Hashes.of(pilots.apply(standard).stream()
                .filter(shelf::has)
                .map(Trial::key)
                .sorted()
                .toList());
    }

    private Optional<Growth> growth(Standard standard) {
        return workspace.folder().recall(SIZES, note(standard), Growth.class);
    }

    private String note(Standard standard) {
        Frames frames = standard.frames();
        return Hashes.of(
                keys.standard(standard), standard.size().toString(), frames == null ? List.of() : frames.kept());
    }
}
