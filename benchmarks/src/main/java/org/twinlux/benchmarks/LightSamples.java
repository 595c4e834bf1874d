package org.twinlux.benchmarks;

import java.util.Map;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.path.PathParameters;
import org.twinlux.cpu.light.Lights;

/** The time to pick a light and a point on it, as {@code path} does by default. */
@SuppressWarnings("NullAway.Init")
public class LightSamples extends Measured {
    private static final int COUNT = 1 << 14;

    @Param({"room", "many-lights"})
    public String scene;

    private final float[] points = new float[6 * COUNT];
    private final int[] bits = new SplittableRandom(1).ints(COUNT + 2).toArray();
    private final Var3 from = new Var3();
    private final Var3 side = new Var3();
    private Lights lights;
    private int next;

    @Setup
    public void prepare() {
        CompiledScene compiled = compile(scene);
        lights = lights(compiled);
        Walks walks = new Walks(compiled);
        for (int i = 0; i < COUNT; i++) {
            var _ = walks.land();
            walks.surface.position.get().store(points, 6 * i);
            walks.side().store(points, 6 * i + 3);
        }
    }

    static Lights lights(CompiledScene compiled) {
        PathParameters parameters = Parameters.bind(PathParameters.class, Map.of());
        return new Lights(compiled, parameters.lightPicks(compiled.lights()), parameters);
    }

    @Benchmark
    public float sample() {
        int i = next++ & (COUNT - 1);
        from.set(Vec3.load(points, 6 * i));
        side.set(Vec3.load(points, 6 * i + 3));
        return lights.sample(from, side, bits[i], bits[i + 1], bits[i + 2]) ? lights.sample.pdf : 0;
    }
}
