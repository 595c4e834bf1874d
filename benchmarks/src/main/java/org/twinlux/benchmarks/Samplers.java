package org.twinlux.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.twinlux.core.Names;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathParameters.Sampler;
import org.twinlux.cpu.random.SampleStream;

/** The time to draw one bounce's block of random numbers. */
@SuppressWarnings("NullAway.Init")
public class Samplers extends Measured {
    private static final Seed SEED = Seed.of(1);

    @Param({"lattice", "sobol", "independent"})
    public String sampler;

    private SampleStream stream;
    private int next;

    @Setup
    public void prepare() {
        stream = new SampleStream(Names.parse(Sampler.class, "sampler", sampler));
    }

    @Benchmark
    public float block() {
        int i = next++;
        if (i % 4 == 0) {
            stream.start(SEED, i >>> 10, (i >>> 2) & 255);
        }
        stream.draw(i & 3);
        return stream.get(0);
    }
}
