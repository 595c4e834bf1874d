package org.twinlux.core.load.gltf;

import static org.twinlux.core.InputException.require;

import de.javagl.jgltf.model.ElementType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.twinlux.core.load.tree.Feature;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.load.tree.Variables;
import org.twinlux.core.scene.Curve;

/** The animations of a glTF file that are played, as curves over frames. */
final class Clips {
    /** Takes the place of a scale of 0, which could not be undone. */
    private static final double LEAST_SCALE = 1e-5;

    private final Document document;
    private final Reading reading;
    private final double framesPerSecond;
    private final Map<Target, Curve> curves = new HashMap<>();
    private double lastFrame;

    enum Property {
        SCALE,
        ROTATION,
        TRANSLATION,
        WEIGHTS
    }

    private enum Interpolation {
        STEP,
        LINEAR,
        CUBICSPLINE
    }

    private record Target(int node, Property property) {}

    Clips(Document document, Variables choices, Reading reading) {
        this.document = document;
        this.reading = reading;
        Node rate = choices.choice("fps", "24", document.root.place());
        framesPerSecond = rate.number();
        if (framesPerSecond <= 0) {
            throw rate.expected("a positive number");
        }
        for (Node animation : chosen(choices.choice("animation", "", document.root.place()))) {
            Fields fields = Document.fields(animation);
            fields.required("channels")
                    .items()
                    .forEach(channel -> add(Document.fields(channel), Document.list(fields, "samplers")));
        }
    }

    int frames() {
        return 1 + (int) Math.min(Math.ceil(lastFrame - 1e-3), Integer.MAX_VALUE - 1);
    }

    Optional<Curve> curve(int node, Property property) {
        return Optional.ofNullable(curves.get(new Target(node, property)));
    }

    /** Exporters write an animation for each object, to be played together, or several for one, to choose from. */
    private List<Node> chosen(Node choice) {
        List<Node> all = document.list("animations");
        if (!choice.text().isEmpty()) {
            return choice.text().equals("none") ? List.of() : List.of(all.get(Choices.index(all, "animation", choice)));
        }
        List<Target> targets = all.stream()
                .flatMap(animation -> Document.list(Document.fields(animation), "channels").stream())
                .flatMap(channel -> target(Document.fields(channel)).stream())
                .toList();
        if (all.size() < 2 || new HashSet<>(targets).size() == targets.size()) {
            return all;
        }
        reading.note("the first of " + all.size() + " animations is played; -D animation=NAME picks another");
        return all.subList(0, 1);
    }

    /** A channel without a node belongs to an extension. */
    private Optional<Target> target(Fields channel) {
        Fields target = Document.fields(channel.required("target"));
        return target.optional("node").map(number -> {
            var _ = document.item("nodes", number);
            return new Target(number.integer(), target.required("path").choice(Property.class, "animated property"));
        });
    }

    private void add(Fields channel, List<Node> samplers) {
        target(channel).ifPresent(target -> {
            if (target.property() == Property.WEIGHTS) {
                reading.drop(
                        Feature.MORPH_ANIMATION,
                        channel.place(),
                        "the animation of morph targets is not supported (-D animation=none shows them at rest)");
                return;
            }
            Fields sampler = Document.item(samplers, "samplers", channel.required("sampler"));
            Curve curve = sampler.place().locate(() -> curve(sampler, target.property()));
            lastFrame = Math.max(lastFrame, curve.keys().getLast().frame());
            curves.put(target, curve);
        });
    }

    private Curve curve(Fields sampler, Property property) {
        Interpolation interpolation = sampler.choice("interpolation", Interpolation.LINEAR);
        float[] seconds = new Accessor(document, sampler.required("input"), ElementType.SCALAR).floats();
        Accessor output = new Accessor(
                document,
                sampler.required("output"),
                property == Property.ROTATION ? ElementType.VEC4 : ElementType.VEC3);
        boolean cubic = interpolation == Interpolation.CUBICSPLINE;
        require(
                output.count == (cubic ? 3L : 1L) * seconds.length,
                "%s values do not match %s times",
                output.count,
                seconds.length);
        float[] values = output.floats();
        Curve.Interpolation onwards =
                cubic ? Curve.Interpolation.SMOOTH : Curve.Interpolation.valueOf(interpolation.name());
        DoubleUnaryOperator mend = value -> property == Property.SCALE && value == 0 ? LEAST_SCALE : value;
        DoubleUnaryOperator perFrame = slope -> slope / framesPerSecond;
        int size = output.components;
        return new Curve(IntStream.range(0, seconds.length)
                .mapToObj(i -> new Curve.Key(
                        frame(seconds[i]),
                        element(values, size, cubic ? 3 * i + 1 : i, mend),
                        onwards,
                        cubic ? element(values, size, 3 * i, perFrame) : List.of(),
                        cubic ? element(values, size, 3 * i + 2, perFrame) : List.of()))
                .toList());
    }

    /** A key that is meant for a whole frame must not fall just after it, or a step would come a frame late. */
    private double frame(float seconds) {
        double whole = Math.rint(seconds * framesPerSecond);
        return (float) (whole / framesPerSecond) == seconds ? whole : seconds * framesPerSecond;
    }

    private static List<Double> element(float[] values, int size, int index, DoubleUnaryOperator map) {
        return IntStream.range(size * index, size * index + size)
                .mapToObj(i -> map.applyAsDouble(values[i]))
                .toList();
    }
}
