package org.twinlux.benchmarks;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.metric.Metrics;

/** The time to score a noisy 1280x720 image against a prepared reference, on one thread. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0")
@SuppressWarnings("NullAway.Init")
public class ErrorMetrics extends Measured {
    @Param({"relmse", "relmse-trimmed", "ssim", "flip", "hdr-flip"})
    public String metric;

    private final Image test = Image.black(1280, 720, 3);
    private ToDoubleFunction<Image> score;

    @Setup
    public void prepare() {
        Image reference = Image.black(test.width(), test.height(), 3);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < test.values().length; i++) {
            reference.values()[i] = (float) Math.exp(2 * Math.sin(1e-5 * i) + 0.2 * (i % 3) - 1);
            test.values()[i] = reference.values()[i] * random.nextFloat(0.5f, 1.5f);
        }
        score = Metrics.named(metric).against(reference);
    }

    @Benchmark
    public double score() {
        return score.applyAsDouble(test);
    }
}
