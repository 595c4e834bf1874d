package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import java.util.List;

/**
 * How a scene changes over frames 0 to {@code frames - 1}. After those it stands still.
 *
 * @param cuts the frames that have nothing to do with the one before
 */
public record Animation(int frames, List<Integer> cuts, List<Track> tracks) {
    public static final int MAX_FRAMES = 100_000;
    public static final Animation STILL = new Animation(1, List.of(), List.of());

    public Animation {
        require(frames >= 1 && frames <= MAX_FRAMES, "an animation has 1 to %d frames, not %d", MAX_FRAMES, frames);
        cuts = List.copyOf(cuts);
        tracks = List.copyOf(tracks);
    }

    /** Whether a method must forget all its history before it renders this frame. */
    public boolean cutAt(int frame) {
        return cuts.contains(frame);
    }

    /** Whether every frame is the same, however many there are. */
    public boolean isStill() {
        return tracks.isEmpty() && cuts.isEmpty();
    }
}
