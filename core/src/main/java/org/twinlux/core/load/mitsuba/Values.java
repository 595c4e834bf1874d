package org.twinlux.core.load.mitsuba;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.twinlux.core.image.Srgb;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.SearchPath;

/** The elements that hold a plain value. */
final class Values {
    static final List<String> TAGS = List.of(
            "float",
            "integer",
            "boolean",
            "string",
            "point",
            "vector",
            "rgb",
            "srgb",
            "spectrum",
            "blackbody",
            "transform");
    private static final List<String> STEPS = List.of("translate", "rotate", "scale", "matrix", "lookat");

    private Values() {}

    static Node read(Element element, Element parent, SearchPath searchPath) {
        return switch (element.tag()) {
            case "point", "vector" -> {
                element.leaf("name", "value", "x", "y", "z");
                yield xyz(element, "0");
            }
            case "transform" -> {
                element.allow("name");
                yield new Node.Sequence(
                        element.children().stream().map(Values::step).toList(), element.place());
            }
            case "spectrum" -> {
                element.leaf("name", "value", "filename", "intent");
                yield Node.Sequence.of(element.place(), Spectra.toRgb(element, parent, searchPath));
            }
            case "blackbody" -> {
                element.leaf("name", "temperature", "scale", "intent");
                Properties body = new Properties(element.place());
                element.attributes().forEach(body::put);
                yield Node.Sequence.of(
                        element.place(), Spectra.ofPlugin("blackbody", Fields.peek(body.toNode(), "black body")));
            }
            case "rgb", "srgb" -> {
                element.leaf("name", "value", "intent");
                yield color(element);
            }
            default -> {
                element.leaf("name", "value");
                yield typed(element);
            }
        };
    }

    private static Node typed(Element element) {
        Node.Scalar value = element.scalar("value");
        var _ = switch (element.tag()) {
            case "float" -> value.number();
            case "integer" -> value.integer();
            case "boolean" -> value.bool();
            default -> value;
        };
        return value;
    }

    private static Node color(Element element) {
        Node.Scalar value = element.scalar("value");
        boolean encoded = element.tag().equals("srgb");
        if (encoded && value.text().startsWith("#")) {
            return value;
        }
        return Node.Sequence.of(
                element.place(),
                Arrays.stream(value.numbers())
                        .map(c -> encoded ? Srgb.decode(c) : c)
                        .toArray());
    }

    private static Node step(Element element) {
        return switch (element.tag()) {
            case "translate", "scale" -> {
                element.leaf("value", "x", "y", "z");
                yield Properties.single(
                        element.tag(), xyz(element, element.tag().equals("scale") ? "1" : "0"));
            }
            case "rotate" -> {
                element.leaf("value", "x", "y", "z", "angle");
                Properties rotation = new Properties(element.place());
                rotation.put("axis", xyz(element, "0"));
                rotation.put("angle", element.scalar("angle"));
                yield Properties.single("rotate", rotation.toNode());
            }
            case "matrix" -> {
                element.leaf("value");
                yield Properties.single("matrix", element.scalar("value"));
            }
            case "lookat", "lookAt" -> {
                element.leaf("origin", "target", "up");
                Properties view = new Properties(element.place());
                view.put("origin", element.scalar("origin"));
                view.put("target", element.scalar("target"));
                view.put("up", element.attributes().getOrDefault("up", "0 0 0"));
                yield Properties.single("look-at", view.toNode());
            }
            default -> throw element.place().unknown("transform step", element.tag(), STEPS);
        };
    }

    /** From x, y and z, or from a value of one or three numbers. */
    private static Node xyz(Element element, String absent) {
        if (!element.has("value")) {
            return new Node.Sequence(
                    Stream.of("x", "y", "z")
                            .<Node>map(axis ->
                                    new Node.Scalar(element.attributes().getOrDefault(axis, absent), element.place()))
                            .toList(),
                    element.place());
        }
        if (element.has("x") || element.has("y") || element.has("z")) {
            throw element.place().error("give 'value' or 'x', 'y' and 'z', not both");
        }
        Node value = element.scalar("value");
        return value.numbers().length == 1 ? new Node.Sequence(List.of(value, value, value), element.place()) : value;
    }
}
