package org.twinlux.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** The time to read 250 MB and write 250 MB on one thread, which is far more than caches hold: the filters' limit. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class Bandwidth extends Measured {
    private final float[] source = new float[62_500_000];
    private final float[] target = new float[source.length];

    @Benchmark
    public float[] scale() {
        for (int i = 0; i < source.length; i++) {
            target[i] = 2 * source[i];
        }
        return target;
    }
}
