package org.twinlux.experiments.study;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.results.Provenance;

/**
 * What some variants are scored against, and how it is rendered.
 *
 * @param layer the name of a method's gauge, or {@link #PICTURE}
 * @param frames null for a still image
 */
public record Standard(
        Shot shot,
        String layer,
        Renderer<?> renderer,
        Provenance.Setup setup,
        Size size,
        @Nullable Frames frames) {
    public static final String PICTURE = "";

    /**
     * Steps over all replicates: an exact number, or a cap on growth, or neither.
     *
     * @param shardSpp the most steps of one replicate that are rendered in one piece
     */
    public record Size(OptionalInt spp, OptionalInt maxSpp, OptionalInt shardSpp) {}

    /** One image of a standard: a frame of some shot. */
    public record Truth(Standard standard, Shot shot, int frame) {
        /** Covers all that the image depends on, and no name that a user chose. */
        public String key() {
            return Hashes.of(
                    Provenance.FORMAT, shot.hash(frame), shot.film().toString(), standard.layer, standard.setup);
        }
    }

    public boolean isPicture() {
        return layer.equals(PICTURE);
    }

    public Truth truth(int frame) {
        return new Truth(this, shot, frame);
    }

    /** The frame as it would look if the lights had stayed as they were before their last change, if there was one. */
    public Optional<Truth> oldLighting(int frame) {
        return Optional.ofNullable(frames).stream()
                .flatMap(moving -> moving.changes().entrySet().stream())
                .filter(change -> change.getKey().follows(frame))
                .map(change -> new Truth(this, change.getValue(), frame))
                .findFirst();
    }

    public List<Integer> scored() {
        return frames == null ? List.of(0) : frames.scored();
    }

    /** The frames that decide how large all the images grow. */
    public List<Integer> probes() {
        return frames == null ? List.of(0) : frames.probes();
    }

    /** Every image. Frames that look alike have one key. */
    public List<Truth> truths() {
        return Stream.concat(
                        scored().stream().map(this::truth),
                        scored().stream().flatMap(frame -> oldLighting(frame).stream()))
                .toList();
    }
}
