package org.twinlux.cpu.path;

import java.util.List;
import java.util.function.Supplier;
import org.twinlux.core.method.Seed;
import org.twinlux.cpu.Workers;
import org.twinlux.cpu.random.SampleStream;

/** Paths that teach a guide or a cache, and add nothing to the image. */
public final class TrainingPaths {
    private static final int PER_TASK = 128;

    /** One thread's. */
    public interface Trainer {
        PathTracer tracer();

        /** Follows path number {@code index} of {@code paths}. */
        void train(Seed seed, int index, int paths);

        /** Comes after all the paths, for one trainer after another. */
        default void finish() {}
    }

    private TrainingPaths() {}

    /** Returns the rays that were cast. */
    public static long run(Workers workers, Seed seed, int paths, Supplier<Trainer> trainers) {
        List<Trainer> done = workers.run(Math.ceilDiv(paths, PER_TASK), trainers, (trainer, task) -> {
            for (int index = task * PER_TASK; index < Math.min((task + 1) * PER_TASK, paths); index++) {
                trainer.train(seed, index, paths);
            }
        });
        done.forEach(Trainer::finish);
        return done.stream()
                .mapToLong(trainer -> trainer.tracer().rays().rays())
                .sum();
    }

    /** As {@link PathTracer#start}, at a random pixel of the path's own stretch of the film. */
    public static boolean start(PathTracer tracer, Seed seed, int index, int paths) {
        int jitter = Integer.remainderUnsigned(SampleStream.derive(seed.key(), index), tracer.pixels);
        return tracer.start(seed, (int) (((long) index * tracer.pixels + jitter) / paths), index);
    }
}
