package org.twinlux.experiments.svgf;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.EnumSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.DenoiserSetup;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Signal;

/** Vectors and {@code Vec3}s are free only while the JIT inlines all that touches them. */
@Tag("long")
class FilterAllocationTest {
    /** The JIT works in the background, so this is as long as it may take on a busy machine, in work and not in time. */
    private static final int MAX_ROUNDS = 200;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "denoiser=svgf",
                "preset=falcor firefly-ratio=2 chroma-weight=1 id-weight=true",
                "specular-motion=true history-clamp=1 change-detection=1 motion-alpha=0.1 antialias=true",
                "denoiser=none"
            })
    void compiledCodeAllocatesNothingForAPixel(String settings) {
        // The difference between two sizes leaves out each pass's scratch.
        NoisyFrame small = stacked(1);
        NoisyFrame large = stacked(16);
        try (Denoiser<NoisyFrame> forSmall = start(small, settings);
                Denoiser<NoisyFrame> forLarge = start(large, settings)) {
            double bytesPerPixel = Double.POSITIVE_INFINITY;
            for (int round = 0; round < MAX_ROUNDS && Math.abs(bytesPerPixel) >= 0.01; round++) {
                bytesPerPixel = (allocatedBy(forLarge, large) - allocatedBy(forSmall, small))
                        / (double) (large.pixels() - small.pixels());
            }
            assertThat(bytesPerPixel).isStrictlyBetween(-0.01, 0.01);
        }
    }

    private static NoisyFrame stacked(int copies) {
        NoisyFrame one = MadeFrames.busy(0);
        NoisyFrame frame = new NoisyFrame(one.width(), copies * one.height());
        for (int plane = 0; plane < FramePlane.COUNT; plane++) {
            for (int copy = 0; copy < copies; copy++) {
                System.arraycopy(
                        one.planes().get(plane), 0, frame.planes().get(plane), copy * one.pixels(), one.pixels());
            }
        }
        return frame;
    }

    private static Denoiser<NoisyFrame> start(NoisyFrame frame, String settings) {
        return Filters.CPU.start(
                new DenoiserSetup(frame.width(), frame.height(), EnumSet.allOf(Signal.class), false),
                settings.split(" ", -1));
    }

    /** A frame without history, and one with. */
    private static long allocatedBy(Denoiser<NoisyFrame> denoiser, NoisyFrame frame) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long before = threads.getTotalThreadAllocatedBytes();
        denoiser.denoise(frame, true);
        denoiser.denoise(frame, false);
        return threads.getTotalThreadAllocatedBytes() - before;
    }
}
