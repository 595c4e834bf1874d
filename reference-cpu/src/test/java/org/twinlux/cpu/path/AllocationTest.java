package org.twinlux.cpu.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Stage.at;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;

/** Vectors and {@code Vec3}s are free only while the JIT inlines all that touches them. */
class AllocationTest {
    /** Few steps of these small images are traced one path at a time, and many in a wavefront. */
    private static final int[] SAMPLES = {7, 32};

    /** The JIT works in the background, so this is as long as it may take on a busy machine, in work and not in time. */
    private static final int MAX_ROUNDS = 100;

    static Stream<Arguments> cases() {
        return Stream.of(
                Arguments.of(Sets.everything(), "sampler=sobol"),
                Arguments.of(Sets.everything(), "sampler=independent"),
                Arguments.of(Sets.everything(), "environment-sampling=uniform"),
                Arguments.of(Sets.everything(), "light-pick=tree guiding=true guiding-start=8000 guiding-rate=0"),
                Arguments.of(Sets.furnace(Mesh.CUBE, 0.5).film(64, 32), "direct=mis-balance"),
                Arguments.of(
                        new Stage()
                                .add(Quadric.SPHERE, at(0, 0, 2, 1), diffuse(0.5))
                                .sky(1)
                                .film(64, 64),
                        "direct=light"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("cases")
    void compiledCodeAllocatesNothingForARay(Stage stage, String setting) {
        try (Run run = new Twin(new CpuPath())
                .start(Twin.job(stage.compile()).withThreads(1).withAllLayers(), setting.split(" "))) {
            for (int samples : SAMPLES) {
                assertThat(settledBytesPerRay(run, samples))
                        .as("at %d steps", samples)
                        .isLessThan(0.01);
            }
        }
    }

    /** What twice the steps allocate more, which leaves out the cost of a call. */
    private static double settledBytesPerRay(Run run, int samples) {
        double bytesPerRay = Double.POSITIVE_INFINITY;
        for (int round = 0; round < MAX_ROUNDS && bytesPerRay >= 0.01; round++) {
            long before = run.cost().rays();
            long once = allocatedBy(run, samples);
            long rays = run.cost().rays() - before;
            bytesPerRay = (allocatedBy(run, 2 * samples) - once) / (double) rays;
        }
        return bytesPerRay;
    }

    private static long allocatedBy(Run run, int samples) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long before = threads.getTotalThreadAllocatedBytes();
        run.advance(samples);
        return threads.getTotalThreadAllocatedBytes() - before;
    }
}
