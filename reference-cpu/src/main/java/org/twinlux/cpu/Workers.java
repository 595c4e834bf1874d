package org.twinlux.cpu;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A fixed number of threads that share out numbered tasks. */
public final class Workers implements AutoCloseable {
    private final ForkJoinPool pool;

    public Workers(int threads) {
        pool = new ForkJoinPool(threads);
    }

    /** The one device of a CPU twin: all the cores. */
    public static List<String> devices() {
        return List.of(describe(Runtime.getRuntime().availableProcessors()));
    }

    /** The processor's model where the system tells it, and the threads in use. */
    public static String describe(int threads) {
        String model = System.getProperty("os.arch");
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            model = lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse(model);
        } catch (IOException notLinux) {
            // The architecture will do.
        }
        return model + ", " + threads + (threads == 1 ? " thread" : " threads");
    }

    /**
     * Runs tasks 0 to {@code count - 1} and returns each thread's scratch object. A thread makes its own, which keeps
     * it off the other threads' cache lines.
     */
    public <S> List<S> run(int count, Supplier<S> newScratch, ObjIntConsumer<S> task) {
        AtomicInteger next = new AtomicInteger();
        List<ForkJoinTask<S>> threads = Stream.generate(() -> pool.submit(() -> {
                    S scratch = newScratch.get();
                    for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                        task.accept(scratch, index);
                    }
                    return scratch;
                }))
                .limit(Math.min(count, pool.getParallelism()))
                .toList();
        return threads.stream().map(ForkJoinTask::join).toList();
    }

    @Override
    public void close() {
        pool.close();
    }
}
