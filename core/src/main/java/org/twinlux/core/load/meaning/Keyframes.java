package org.twinlux.core.load.meaning;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3d;
import org.twinlux.core.Names;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Curve;
import org.twinlux.core.scene.Curve.Interpolation;
import org.twinlux.core.scene.Track;

/** One thing's list of keys, sorted into a curve for each channel that they mention. */
final class Keyframes {
    enum Channel {
        ORIGIN,
        TARGET,
        UP,
        SCALE,
        ROTATE_X,
        ROTATE_Y,
        ROTATE_Z,
        TRANSLATE,
        FOV,
        COLOR,
        BRIGHTNESS
    }

    private final Map<Channel, List<Curve.Key>> channels = new EnumMap<>(Channel.class);
    private final List<Integer> cuts = new ArrayList<>();
    private final Track.Kind kind;
    private Optional<Vector3d> pivot = Optional.empty();
    private int last = -1;

    private Keyframes(Track.Kind kind) {
        this.kind = kind;
    }

    /** From a list of keys, or from a mapping that has them under {@code keys}. */
    static Keyframes read(Node node, Track.Kind kind, Interpolation usual) {
        Keyframes all = new Keyframes(kind);
        if (!(node instanceof Node.Mapping)) {
            all.addKeys(node, usual);
            return all;
        }
        return Fields.read(node, "track", fields -> {
            all.pivot = fields.optional("pivot").map(Transforms::vector);
            all.addKeys(fields.required("keys"), fields.choice("interpolation", usual));
            return all;
        });
    }

    Optional<Curve> curve(Channel channel) {
        return Optional.ofNullable(channels.get(channel)).map(Curve::new);
    }

    Optional<Vector3d> pivot() {
        return pivot;
    }

    List<Integer> cuts() {
        return cuts;
    }

    int last() {
        return last;
    }

    private void addKeys(Node list, Interpolation usual) {
        if (list.items().isEmpty()) {
            throw list.expected("at least one key, such as {frame: 0, translate: [0, 0, 0]}");
        }
        for (Node key : list.items()) {
            last = Fields.read(key, "key", fields -> addKey(fields, fields.choice("interpolation", usual)));
        }
    }

    /** Returns its frame. */
    private int addKey(Fields fields, Interpolation onwards) {
        Node time = fields.required("frame");
        int frame = time.integer();
        if (frame <= last || frame >= Animation.MAX_FRAMES) {
            throw time.expected("a frame from " + (last + 1) + " to " + (Animation.MAX_FRAMES - 1));
        }
        Map<Channel, double[]> values = values(fields);
        if (kind == Track.Kind.CAMERA && fields.bool("cut", false)) {
            require(frame > 0, "a cut comes after another frame, so it cannot be at frame 0");
            cuts.add(frame);
            channels.values().forEach(Keyframes::holdLast);
        }
        values.forEach((channel, value) ->
                channels.computeIfAbsent(channel, _ -> new ArrayList<>()).add(Curve.Key.of(frame, onwards, value)));
        return frame;
    }

    private static void holdLast(List<Curve.Key> keys) {
        Curve.Key key = keys.removeLast();
        keys.add(new Curve.Key(key.frame(), key.value(), Interpolation.STEP, List.of(), List.of()));
    }

    private Map<Channel, double[]> values(Fields key) {
        Map<Channel, double[]> values = new EnumMap<>(Channel.class);
        for (Channel channel : channels(kind)) {
            key.optional(Names.of(channel)).ifPresent(node -> values.put(channel, value(channel, node)));
        }
        if (kind == Track.Kind.CAMERA || kind == Track.Kind.LIGHT) {
            key.optional("look-at").ifPresent(node -> values.putAll(Fields.read(node, "look-at", Keyframes::lookAt)));
        }
        return values;
    }

    private static List<Channel> channels(Track.Kind kind) {
        List<Channel> all =
                new ArrayList<>(List.of(Channel.TRANSLATE, Channel.ROTATE_X, Channel.ROTATE_Y, Channel.ROTATE_Z));
        all.addAll(
                switch (kind) {
                    case CAMERA -> List.of(Channel.FOV);
                    case SHAPE -> List.of(Channel.SCALE, Channel.COLOR, Channel.BRIGHTNESS);
                    case INSTANCE -> List.of(Channel.SCALE);
                    case LIGHT -> List.of(Channel.COLOR, Channel.BRIGHTNESS);
                });
        return all;
    }

    private static Map<Channel, double[]> lookAt(Fields fields) {
        return Map.of(
                Channel.ORIGIN, numbers(Transforms.vector(fields.required("origin"))),
                Channel.TARGET, numbers(Transforms.vector(fields.required("target"))),
                Channel.UP, numbers(Transforms.vector(fields, "up", new Vector3d(0, 1, 0))));
    }

    private static double[] value(Channel channel, Node node) {
        return switch (channel) {
            case TRANSLATE -> numbers(Transforms.vector(node));
            case SCALE -> {
                Vector3d scale = node.numbers().length == 1 ? new Vector3d(node.numbers()[0]) : Transforms.vector(node);
                if (scale.x <= 0 || scale.y <= 0 || scale.z <= 0) {
                    throw node.expected("a scale above 0");
                }
                yield numbers(scale);
            }
            case COLOR -> {
                Vec3 color = Textures.constant(node);
                yield notNegative(node, color.x(), color.y(), color.z());
            }
            case BRIGHTNESS -> notNegative(node, node.number());
            default -> new double[] {node.number()};
        };
    }

    private static double[] notNegative(Node node, double... values) {
        if (Arrays.stream(values).anyMatch(value -> value < 0)) {
            throw node.expected("light that is not negative");
        }
        return values;
    }

    private static double[] numbers(Vector3d v) {
        return new double[] {v.x, v.y, v.z};
    }
}
