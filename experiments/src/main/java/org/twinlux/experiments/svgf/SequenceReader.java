package org.twinlux.experiments.svgf;

import static org.twinlux.core.InputException.require;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.svgf.DenoiserSetup;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Signal;

/** Turns the files of a sequence into frames, each by the layers that the first one has. */
public final class SequenceReader {
    /** Renderers give the background a depth of 0, a huge one or an infinite one. */
    private static final float FARTHEST = 1e9f;

    private static final Set<FramePlane> NORMALS =
            Set.of(FramePlane.NORMAL, FramePlane.GEOMETRIC_NORMAL, FramePlane.PREVIOUS_NORMAL);

    private final Options options;
    private final LayerMap map;
    private final int width;
    private final int height;
    private final List<String> unused;

    /**
     * How the files are meant.
     *
     * @param layers the layer of each plane that the user has named
     * @param modulated whether the files' signals include their albedos
     */
    public record Options(Map<String, String> layers, MotionFormat motion, boolean modulated, float albedoFloor) {}

    public SequenceReader(FrameFile first, Options options) {
        this.options = options;
        LayerSource source = LayerSource.read(first);
        try {
            map = LayerMap.of(source, options.layers());
        } catch (InputException e) {
            throw e.at(first.path());
        }
        width = source.layers().color().width();
        height = source.layers().color().height();
        unused = source.names().stream()
                .filter(name -> !map.planes().containsValue(name))
                .toList();
        require(
                map.has(FramePlane.MOTION) || options.motion().equals(MotionFormat.OURS),
                "%s has no layer 'motion' for the --motion options; name one of %s with --layer motion=NAME",
                first.path(),
                unused);
        require(
                !options.modulated() || hasSignals(),
                "--modulated is about signals, but none is named with --layer direct=, indirect= or specular=");
    }

    /** If not, the colour is the only signal. */
    public boolean hasSignals() {
        return !map.signals().isEmpty();
    }

    public DenoiserSetup setup(boolean allLayers) {
        return new DenoiserSetup(width, height, hasSignals() ? map.signals() : Set.of(Signal.INDIRECT), allLayers);
    }

    /** Where each plane comes from, in words. */
    public Map<String, String> account() {
        Map<String, String> account = new LinkedHashMap<>();
        map.planes()
                .forEach((plane, name) -> account.put(
                        Names.of(plane),
                        "'" + name + "'"
                                + (isMotion(plane) ? " " + options.motion().describe() : "")));
        Derivations.of(map).forEach(rule -> account.put(Names.of(rule.plane()), "missing: " + rule.told()));
        account.putIfAbsent(
                "emission",
                hasSignals()
                        ? "missing: what the signals leave of '" + map.color() + "'"
                        : "missing: 0, so emitters are filtered too");
        if (!hasSignals()) {
            account.put("light", "'" + map.color() + "' less the emission, over the albedo");
        }
        if (!unused.isEmpty() && !Derivations.of(map).isEmpty()) {
            account.put("not used", String.join(", ", unused));
        }
        return account;
    }

    /** Tells of values that it had to replace. */
    public NoisyFrame read(FrameFile file, Consumer<String> warnings) {
        LayerSource source = LayerSource.read(file);
        Image picture = source.layers().color();
        try {
            require(
                    picture.width() == width && picture.height() == height,
                    "it is %dx%d, but the first frame is %dx%d",
                    picture.width(),
                    picture.height(),
                    width,
                    height);
            NoisyFrame frame = new NoisyFrame(width, height);
            map.planes().forEach((plane, name) -> {
                load(source.image(name, plane.components()), name, plane, frame);
                int replaced = tidy(frame, plane);
                if (replaced > 0) {
                    warnings.accept(
                            file.path() + ": " + replaced + " values of '" + name + "' are not finite, and count as 0");
                }
            });
            Derivations.of(map).forEach(rule -> rule.apply().accept(frame));
            Light light = new Light(frame, options.albedoFloor());
            if (!hasSignals()) {
                light.fromColor(source.image(map.color(), 3));
            } else if (options.modulated()) {
                light.demodulate(map.signals());
            }
            if (hasSignals() && !map.has(FramePlane.EMISSION)) {
                light.emitTheRest(source.image(map.color(), 3), map.signals());
            }
            return frame;
        } catch (InputException e) {
            throw e.at(file.path());
        }
    }

    /** Further channels are left out, and one channel is a grey. */
    private static void load(Image image, String name, FramePlane plane, NoisyFrame frame) {
        boolean grey = image.channels() == 1 && plane.components() == 3 && !NORMALS.contains(plane);
        require(
                grey || image.channels() >= plane.components(),
                "the %s needs %d channels, but '%s' has %d",
                Names.of(plane),
                plane.components(),
                name,
                image.channels());
        for (int c = 0; c < plane.components(); c++) {
            for (int pixel = 0; pixel < frame.pixels(); pixel++) {
                frame.plane(plane, c)[pixel] = image.values()[pixel * image.channels() + (grey ? 0 : c)];
            }
        }
    }

    /** Brings a plane to our conventions, and returns how many values that needed to be finite were not. */
    private int tidy(NoisyFrame frame, FramePlane plane) {
        int replaced = 0;
        for (int c = 0; c < plane.components() && !LayerMap.isSignal(plane); c++) {
            float[] values = frame.plane(plane, c);
            float scale = isMotion(plane) ? options.motion().scale(c, c == 0 ? width : height) : 1;
            for (int pixel = 0; pixel < values.length; pixel++) {
                float value = values[pixel];
                if (plane == FramePlane.DEPTH || plane == FramePlane.PREVIOUS_DEPTH) {
                    values[pixel] = Math.abs(value) < FARTHEST ? Math.abs(value) : 0;
                } else {
                    values[pixel] = Float.isFinite(value) ? scale * value : 0;
                    replaced += Float.isFinite(value) ? 0 : 1;
                }
            }
        }
        if (NORMALS.contains(plane)) {
            normalise(frame, plane);
        }
        return replaced;
    }

    /** A pixel's mean normal is short at an edge. Those that are of unit length keep their bits. */
    private static void normalise(NoisyFrame frame, FramePlane plane) {
        int odd = 0;
        int all = 0;
        for (int pixel = 0; pixel < frame.pixels(); pixel++) {
            Vec3 normal = frame.vector(plane, pixel);
            float length = normal.length();
            if (length > 0 && Math.abs(length - 1) > 1e-5f) {
                frame.set(plane, pixel, normal.times(1 / length));
            }
            all += length > 0 ? 1 : 0;
            odd += length > 0 && Math.abs(length - 1) > 0.1f ? 1 : 0;
        }
        require(
                odd <= all / 2,
                "most of the %s's vectors are not of length 1; they must lie between -1 and 1, not be packed as colours",
                Names.of(plane));
    }

    private static boolean isMotion(FramePlane plane) {
        return plane == FramePlane.MOTION || plane == FramePlane.SPECULAR_MOTION;
    }
}
