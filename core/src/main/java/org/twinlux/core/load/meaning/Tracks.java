package org.twinlux.core.load.meaning;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.load.meaning.Keyframes.Channel;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Curve;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;

/** Turns keys, which are relative to how things stand in the scene, into tracks, which are not. */
record Tracks(Scene scene, Track.Kind kind, Keyframes keys) {
    /** The things move as one. */
    List<Track> of(List<Integer> things) {
        List<Move> turns = turns();
        List<Move> shared = new ArrayList<>();
        if (!turns.isEmpty()) {
            Transform toPivot = Transforms.translate(keys.pivot().orElseGet(() -> middle(things)));
            shared.add(new Move.Fixed(toPivot.inverse()));
            shared.addAll(turns);
            shared.add(new Move.Fixed(toPivot));
        }
        keys.curve(Channel.TRANSLATE).map(Move.Translation::new).ifPresent(shared::add);
        Curve fov = keys.curve(Channel.FOV).orElse(null);
        return things.stream()
                .map(i -> new Track(kind, i, moves(i, shared), fov, color(i)))
                .toList();
    }

    private List<Move> turns() {
        List<Move> turns = new ArrayList<>();
        keys.curve(Channel.SCALE).map(Move.Scale::new).ifPresent(turns::add);
        List<Channel> angles = List.of(Channel.ROTATE_X, Channel.ROTATE_Y, Channel.ROTATE_Z);
        for (int i = 0; i < angles.size(); i++) {
            Vector3d axis = new Vector3d().setComponent(i, 1);
            keys.curve(angles.get(i)).ifPresent(degrees -> turns.add(new Move.Spin(axis, degrees)));
        }
        return turns;
    }

    private List<Move> moves(int thing, List<Move> shared) {
        Optional<Move> lookAt = keys.curve(Channel.ORIGIN)
                .map(origin -> new Move.LookAt(
                        origin,
                        keys.curve(Channel.TARGET).orElseThrow(),
                        keys.curve(Channel.UP).orElseThrow()));
        if (lookAt.isEmpty() && shared.isEmpty()) {
            return List.of();
        }
        List<Move> start = lookAt.map(List::of).orElseGet(() -> imported(thing));
        return Stream.concat(start.stream(), shared.stream()).toList();
    }

    /** A thing keeps the motion that it was imported with. */
    private List<Move> imported(int thing) {
        return scene.animation().tracks().reversed().stream()
                .filter(track -> track.kind() == kind
                        && track.index() == thing
                        && !track.moves().isEmpty())
                .map(Track::moves)
                .findFirst()
                .orElseGet(() -> List.of(new Move.Fixed(toWorld(thing))));
    }

    private Transform toWorld(int thing) {
        return switch (kind) {
            case CAMERA -> scene.camera().toWorld();
            case SHAPE -> scene.shapes().get(thing).toWorld();
            case INSTANCE -> scene.instances().get(thing).toWorld();
            case LIGHT ->
                switch (scene.lights().get(thing)) {
                    case Light.Point point -> Transforms.translate(point.position());
                    case Light.Spot spot -> spot.toWorld();
                    case Light.Directional sun ->
                        Transforms.frame(new Vector3d(), sun.direction().normalize(new Vector3d()));
                    case Light.Environment map -> map.toWorld();
                    case Light.Constant _ -> throw new InputException("a constant light has no place to move from");
                };
        };
    }

    /** Of the box around the things. */
    private Vector3d middle(List<Integer> things) {
        require(keys.curve(Channel.ORIGIN).isEmpty(), "a turn after 'look-at' needs a 'pivot'");
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        for (int thing : things) {
            switch (kind) {
                case SHAPE -> scene.shapes().get(thing).enclose(low, high);
                case INSTANCE -> {
                    Instance instance = scene.instances().get(thing);
                    for (Shape shape : instance.group().shapes()) {
                        shape.placed(shape.toWorld().then(instance.toWorld())).enclose(low, high);
                    }
                }
                default -> {
                    low.min(toWorld(thing).column(3));
                    high.max(toWorld(thing).column(3));
                }
            }
        }
        return low.isFinite() ? low.add(high).div(2) : new Vector3d();
    }

    private @Nullable Curve color(int thing) {
        Optional<Curve> color = keys.curve(Channel.COLOR);
        Optional<Curve> brightness = keys.curve(Channel.BRIGHTNESS);
        if (color.isEmpty() && brightness.isEmpty()) {
            return null;
        }
        require(color.isEmpty() || brightness.isEmpty(), "give a light keys of 'color' or of 'brightness', not both");
        Vec3 own = kind == Track.Kind.SHAPE
                ? radiance(scene.shapes().get(thing))
                : color(scene.lights().get(thing));
        return color.orElseGet(() -> new Curve(brightness.orElseThrow().keys().stream()
                .map(key -> scaled(key, own))
                .toList()));
    }

    private static Curve.Key scaled(Curve.Key brightness, Vec3 color) {
        double factor = brightness.value().getFirst();
        return Curve.Key.of(
                brightness.frame(), brightness.onwards(), factor * color.x(), factor * color.y(), factor * color.z());
    }

    private static Vec3 radiance(Shape shape) {
        require(shape.radiance() != null, "%s is no light; give it a 'radiance', which may be 0", shape.name());
        if (shape.radiance() instanceof Texture.Constant constant) {
            return constant.color();
        }
        throw new InputException("the radiance of " + shape.name() + " is a texture, which keys cannot change");
    }

    private Vec3 color(Light light) {
        return switch (light) {
            case Light.Point point -> point.intensity();
            case Light.Spot spot -> spot.intensity();
            case Light.Directional sun -> sun.irradiance();
            case Light.Constant sky -> sky.radiance();
            case Light.Environment map -> {
                require(keys.curve(Channel.COLOR).isEmpty(), "an environment map takes 'brightness', not 'color'");
                yield Vec3.all(map.scale());
            }
        };
    }
}
