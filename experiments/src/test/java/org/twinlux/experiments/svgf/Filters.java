package org.twinlux.experiments.svgf;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Backend;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.DenoiserBackend;
import org.twinlux.core.svgf.DenoiserParameters;
import org.twinlux.core.svgf.DenoiserSetup;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Signal;
import org.twinlux.core.testing.Twin;

/** One backend's denoisers, found as the command line finds them. Settings are written {@code key=value}. */
record Filters(Backend backend, int threads) {
    static final Filters CPU = new Filters(Backend.CPU, 1);
    static final Filters GPU = new Filters(Backend.GPU, 1);
    static final int BUSY_FRAMES = 6;

    Denoiser<NoisyFrame> start(DenoiserSetup setup, String... settings) {
        return DenoiserBackend.of(backend).start(setup, Twin.parameters(DenoiserParameters.class, settings), threads);
    }

    /** For direct light alone, with all layers. */
    Denoiser<NoisyFrame> forWalls(int width, int height, String... settings) {
        return start(new DenoiserSetup(width, height, Set.of(Signal.DIRECT), true), settings);
    }

    /** The layers after each of the frames, which have direct light alone. */
    List<Layers> walls(int frames, IntFunction<NoisyFrame> sequence, String... settings) {
        List<NoisyFrame> all = IntStream.range(0, frames).mapToObj(sequence).toList();
        List<Layers> results = new ArrayList<>();
        try (Denoiser<NoisyFrame> denoiser =
                forWalls(all.getFirst().width(), all.getFirst().height(), settings)) {
            for (NoisyFrame frame : all) {
                denoiser.denoise(frame, false);
                results.add(denoiser.layers());
            }
        }
        return results;
    }

    /** The same after the last frame only. */
    Layers last(int frames, IntFunction<NoisyFrame> sequence, String... settings) {
        NoisyFrame first = sequence.apply(0);
        try (Denoiser<NoisyFrame> denoiser = forWalls(first.width(), first.height(), settings)) {
            IntStream.range(0, frames).forEach(t -> denoiser.denoise(t == 0 ? first : sequence.apply(t), false));
            return denoiser.layers();
        }
    }

    Denoiser<NoisyFrame> forBusy(boolean allLayers, String... settings) {
        return start(
                new DenoiserSetup(MadeFrames.WIDTH, MadeFrames.HEIGHT, EnumSet.allOf(Signal.class), allLayers),
                settings);
    }

    /** The layers after {@link Frames#busy}. */
    Layers busy(String... settings) {
        try (Denoiser<NoisyFrame> denoiser = forBusy(true, settings)) {
            return play(denoiser, 0, BUSY_FRAMES);
        }
    }

    /** The exposure is said to change at frame 2. */
    @CanIgnoreReturnValue
    static Layers play(Denoiser<NoisyFrame> denoiser, int first, int end) {
        for (int frame = first; frame < end; frame++) {
            denoiser.denoise(MadeFrames.busy(frame), false, frame < 2 ? 1 : 1.25);
        }
        return denoiser.layers();
    }
}
