package org.twinlux.benchmarks;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.DenoiserParameters;
import org.twinlux.core.svgf.DenoiserSetup;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Signal;
import org.twinlux.cpu.svgf.CpuDenoisers;

/** The time to denoise the direct and indirect light of a moving 1280x720 frame, on one thread. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init")
public class Filters extends Measured {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int TILE = 80;

    @Param({"taa", "atrous", "svgf"})
    public String denoiser;

    private final NoisyFrame frame = new NoisyFrame(WIDTH, HEIGHT);
    private Denoiser<NoisyFrame> running;

    @Setup
    public void prepare() {
        SplittableRandom random = new SplittableRandom(1);
        for (int pixel = 0; pixel < frame.pixels(); pixel++) {
            describe(pixel, random);
        }
        running = new CpuDenoisers()
                .start(
                        new DenoiserSetup(WIDTH, HEIGHT, EnumSet.of(Signal.DIRECT, Signal.INDIRECT), false),
                        Parameters.bind(DenoiserParameters.class, Map.of("denoiser", denoiser)),
                        1);
    }

    /** Tiles at different depths slide sideways, so each frame some pixels lose their history. */
    private void describe(int pixel, SplittableRandom random) {
        int tile = pixel % WIDTH / TILE + 3 * (pixel / WIDTH / TILE);
        frame.set(FramePlane.DEPTH, pixel, 2 + tile % 5);
        frame.set(FramePlane.PREVIOUS_DEPTH, pixel, 2 + tile % 5);
        frame.set(FramePlane.ID, pixel, tile);
        frame.set(FramePlane.MOTION, pixel, 0.6f, 0);
        frame.set(FramePlane.ALBEDO, pixel, Vec3.all(0.5f));
        for (FramePlane plane : List.of(FramePlane.NORMAL, FramePlane.GEOMETRIC_NORMAL, FramePlane.PREVIOUS_NORMAL)) {
            frame.set(plane, pixel, 0, 0, 1);
        }
        frame.set(FramePlane.DIRECT, pixel, Vec3.all((float) random.nextExponential()));
        frame.set(FramePlane.INDIRECT, pixel, Vec3.all((float) random.nextExponential()));
    }

    @Benchmark
    public Cost frame() {
        return running.denoise(frame, false);
    }

    @TearDown
    public void close() {
        running.close();
    }
}
