package org.twinlux.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;
import org.twinlux.cpu.trace.WideScene;

/** The time from a scene's files to trees that the CPU can trace, on all cores. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 2)
@SuppressWarnings("NullAway.Init")
public class Loading extends Measured {
    /** A built-in name or a file. */
    @Param("hall")
    public String scene;

    @Benchmark
    public WideScene load() {
        return WideScene.of(compile(scene));
    }
}
