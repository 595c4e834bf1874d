package org.twinlux.experiments.svgf;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.twinlux.core.Names;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;

/** What stands in for the guides that a file lacks. */
final class Derivations {
    /** It may read the planes of the rules before it. */
    record Rule(FramePlane plane, String told, Consumer<NoisyFrame> apply) {}

    private Derivations() {}

    static List<Rule> of(LayerMap map) {
        return Stream.of(
                        constant(FramePlane.DEPTH, 1, "1, so no edge in depth is seen and the background is filtered"),
                        new Rule(FramePlane.DEPTH_GRADIENT, "from neighbouring depths", Derivations::gradient),
                        copy(
                                FramePlane.PREVIOUS_DEPTH,
                                FramePlane.DEPTH,
                                ", so fast motion in depth loses its history"),
                        map.has(FramePlane.GEOMETRIC_NORMAL)
                                ? copy(FramePlane.NORMAL, FramePlane.GEOMETRIC_NORMAL, "")
                                : constant(FramePlane.NORMAL, (float) Math.sqrt(1 / 3.0), "all alike, so creases blur"),
                        copy(FramePlane.GEOMETRIC_NORMAL, FramePlane.NORMAL, ""),
                        copy(
                                FramePlane.PREVIOUS_NORMAL,
                                FramePlane.GEOMETRIC_NORMAL,
                                ", so fast turns lose their history"),
                        constant(FramePlane.MOTION, 0, "0, so whatever moves leaves trails"),
                        constant(FramePlane.ID, 0, "all alike"),
                        constant(FramePlane.ROUGHNESS, 1, "1"),
                        constant(FramePlane.ALBEDO, 1, "1, so textures blur"),
                        map.has(FramePlane.SPECULAR)
                                ? constant(FramePlane.SPECULAR_ALBEDO, 1, "1")
                                : constant(FramePlane.SPECULAR_ALBEDO, 0, "0"),
                        constant(FramePlane.HIT_DISTANCE, 0, "0"),
                        copy(FramePlane.SPECULAR_MOTION, FramePlane.MOTION, ""))
                .filter(rule -> !map.has(rule.plane()))
                .toList();
    }

    private static Rule constant(FramePlane plane, float value, String told) {
        return new Rule(
                plane,
                told,
                frame ->
                        IntStream.range(0, plane.components()).forEach(c -> Arrays.fill(frame.plane(plane, c), value)));
    }

    private static Rule copy(FramePlane plane, FramePlane from, String effect) {
        return new Rule(
                plane,
                "the " + Names.of(from) + effect,
                frame -> IntStream.range(0, plane.components())
                        .forEach(c ->
                                System.arraycopy(frame.plane(from, c), 0, frame.plane(plane, c), 0, frame.pixels())));
    }

    private static void gradient(NoisyFrame frame) {
        float[] depth = frame.plane(FramePlane.DEPTH, 0);
        int width = frame.width();
        for (int pixel = 0; pixel < depth.length; pixel++) {
            int x = pixel % width;
            int y = pixel / width;
            frame.set(
                    FramePlane.DEPTH_GRADIENT,
                    pixel,
                    slope(x > 0 ? depth[pixel - 1] : 0, depth[pixel], x + 1 < width ? depth[pixel + 1] : 0),
                    slope(
                            y > 0 ? depth[pixel - width] : 0,
                            depth[pixel],
                            y + 1 < frame.height() ? depth[pixel + width] : 0));
        }
    }

    /** The smaller one-sided difference, which does not cross an edge. A depth of 0 is none. */
    private static float slope(float before, float own, float after) {
        if (own == 0 || (before == 0 && after == 0)) {
            return 0;
        }
        boolean backward = after == 0 || (before > 0 && Math.abs(own - before) < Math.abs(after - own));
        return backward ? own - before : after - own;
    }
}
