package org.twinlux.experiments.sequence;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Track;

/**
 * A change of the lighting: a light is switched, dimmed or moved in every frame from {@code first} to {@code last}.
 *
 * @param end the frame in which the next change begins, or the number of frames
 */
public record LightChange(int first, int last, int end) {
    /** A picture has followed once no more than this share of the old lighting is left in it. */
    public static final double RESIDUAL = 0.05;

    /** The changes in so many frames after which the lights rest for at least one more. */
    public static List<LightChange> in(Scene scene, int frames) {
        List<List<?>> lighting = IntStream.range(0, frames)
                .<List<?>>mapToObj(frame -> lighting(scene.at(frame)))
                .toList();
        BitSet changed = new BitSet();
        IntStream.range(1, frames)
                .filter(frame -> !lighting.get(frame).equals(lighting.get(frame - 1)))
                .forEach(changed::set);
        List<LightChange> changes = new ArrayList<>();
        for (int first = changed.nextSetBit(0); first >= 0; ) {
            int rest = changed.nextClearBit(first);
            int next = changed.nextSetBit(rest);
            if (rest < frames) {
                changes.add(new LightChange(first, rest - 1, next < 0 ? frames : next));
            }
            first = next;
        }
        return changes;
    }

    private static List<?> lighting(Scene scene) {
        return List.of(
                scene.lights(),
                scene.shapes().stream()
                        .filter(shape -> shape.radiance() != null)
                        .toList());
    }

    /** Whether the frame is lit as this change left it. */
    public boolean follows(int frame) {
        return frame >= last && frame < end;
    }

    /** The scene whose lights stay as they were before the change, while all else moves on. */
    public Scene undone(Scene scene) {
        Animation animation = scene.animation();
        List<Track> others = animation.tracks().stream()
                .filter(track -> track.kind() != Track.Kind.LIGHT)
                .filter(track -> track.kind() != Track.Kind.SHAPE
                        || scene.shapes().get(track.index()).radiance() == null)
                .toList();
        return scene.at(first - 1).animated(new Animation(animation.frames(), animation.cuts(), others));
    }

    /**
     * The frames, counting {@link #last} as 1, until the first of those given whose residual is small; infinite if
     * there is none. Empty if the change shows in none of them.
     */
    public OptionalDouble framesToFollow(SortedMap<Integer, Double> residuals) {
        SortedMap<Integer, Double> after = residuals.subMap(last, end);
        return after.isEmpty()
                ? OptionalDouble.empty()
                : OptionalDouble.of(after.entrySet().stream()
                        .filter(frame -> frame.getValue() <= RESIDUAL)
                        .mapToDouble(frame -> frame.getKey() - last + 1)
                        .findFirst()
                        .orElse(Double.POSITIVE_INFINITY));
    }
}
