package org.twinlux.experiments.reference;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Replayable;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.render.CheckFailedException;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.results.Hashes;

/**
 * Renders one shard into its cache. The run's state is saved on the way, named like the shard that it has reached, and
 * any later run on the same device goes on from there.
 */
public final class ShardRun {
    private final ReferenceCache cache;
    private final Shard shard;
    private final Run run;
    private final String stateEnding;
    private @Nullable Shard checkpoint;

    private ShardRun(ReferenceCache cache, Shard shard, Run run) {
        this.cache = cache;
        this.shard = shard;
        this.run = run;
        stateEnding = "." + Hashes.of(cache.renderer().device()) + ".state";
    }

    /** Sets a run that was started at the shard's first step to the furthest state that is saved. */
    public static ShardRun resume(ReferenceCache cache, Shard shard, Run run) {
        ShardRun resumed = new ShardRun(cache, shard, run);
        AtomicFiles.sweep(cache.folder());
        run.restart(Seed.reference(shard.replicate()));
        cache.stored(resumed.stateEnding).stream()
                .filter(saved -> saved.replicate() == shard.replicate() && saved.from() == shard.from())
                .filter(saved -> saved.to() <= shard.to())
                .max(Comparator.comparingInt(Shard::to))
                .ifPresent(resumed::restore);
        return resumed;
    }

    /** Another process may have rendered it since it was planned. */
    public static boolean isStored(ReferenceCache cache, Shard shard) {
        return Files.exists(cache.file(shard));
    }

    private void restore(Shard saved) {
        AtomicFiles.readIfPresent(state(saved)).ifPresent(bytes -> {
            try {
                run.restore(bytes);
            } catch (RuntimeException e) {
                throw new InputException(state(saved) + " is damaged; remove it and run the study again", e);
            }
            checkpoint = saved;
        });
    }

    public void checkpoint() {
        Shard reached = new Shard(shard.replicate(), shard.from(), shard.from() + run.steps());
        if (!reached.equals(checkpoint)) {
            AtomicFiles.write(state(reached), out -> out.write(run.save()));
            dropCheckpoint();
            checkpoint = reached;
        }
    }

    /** Stores the run's image. A method that cannot merge keeps its state too, so that the reference can be extended. */
    public void finish(Image image) {
        if (run.nonFinite().count() > 0) {
            throw new CheckFailedException("it is unfit: in replicate " + shard.replicate() + ", "
                    + NonFiniteSamples.describe(run.nonFinite())
                    + (run instanceof Replayable
                            ? ". 'twinlux replay' shows one with --reference --seed " + shard.replicate()
                            : ""));
        }
        if (!cache.renderer().method().mergeable()) {
            checkpoint();
        }
        ImageFiles.write(cache.file(shard), Layers.of(image));
        dropCheckpoint();
    }

    private void dropCheckpoint() {
        if (checkpoint != null && (cache.renderer().method().mergeable() || !isStored(cache, checkpoint))) {
            AtomicFiles.delete(state(checkpoint));
        }
    }

    private Path state(Shard reached) {
        return cache.folder().resolve(reached.name() + stateEnding);
    }
}
