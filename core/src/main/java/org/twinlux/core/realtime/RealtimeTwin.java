package org.twinlux.core.realtime;

import org.twinlux.core.cache.Learning;
import org.twinlux.core.method.Cost;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.NoisyFrame;

/** The passes and the memory of one backend. */
public interface RealtimeTwin extends AutoCloseable {
    /** The time of the passes since the last call, and a count for each {@link Tally}. */
    record Work(Cost time, long[] counts) {}

    /** Brings the scene to a frame, and trains the guide and the cache there. */
    void begin(RealtimeFrame frame);

    /** It may be queued until {@link #finish}. An audit is a turn of lighting that only measures removed energy. */
    void run(Pass pass, int turn, boolean audit);

    Work finish();

    Cost denoise(boolean cut);

    Denoiser<?> denoiser();

    Learning learning();

    /** What the denoiser was last given. */
    NoisyFrame readFrame();

    void writeFrame(NoisyFrame frame);

    int[] read(Sheet sheet);

    void write(Sheet sheet, int[] words);

    String device();

    @Override
    void close();
}
