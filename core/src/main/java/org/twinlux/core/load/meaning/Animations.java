package org.twinlux.core.load.meaning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Curve.Interpolation;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Track;

/** The section {@code animation}: which things it names, and how long it lasts. */
public final class Animations {
    private final Scene scene;
    private final Interpolation interpolation;
    private final List<Track> tracks;
    private final TreeSet<Integer> cuts;
    private int frames;

    private Animations(Scene scene, Interpolation interpolation) {
        this.scene = scene;
        this.interpolation = interpolation;
        tracks = new ArrayList<>(scene.animation().tracks());
        cuts = new TreeSet<>(scene.animation().cuts());
        frames = scene.animation().frames();
    }

    /** Adds a file's keyframes to those that the scene has. The file's own things are the last of their lists. */
    public static Scene add(Scene scene, Fields file) {
        return Fields.read(file.required("animation"), "animation", fields -> {
            Animations all = new Animations(scene, fields.choice("interpolation", Interpolation.LINEAR));
            fields.optional("camera").ifPresent(node -> all.add(Track.Kind.CAMERA, List.of(0), node));
            all.addNamed(
                    Track.Kind.SHAPE,
                    fields,
                    "shape",
                    scene.shapes().size(),
                    i -> scene.shapes().get(i).name());
            int instances = scene.instances().size();
            all.addNamed(Track.Kind.INSTANCE, fields, "instance", instances, names(file, "instances", instances));
            int lights = scene.lights().size();
            all.addNamed(Track.Kind.LIGHT, fields, "light", lights, names(file, "lights", lights));
            Scene animated = scene.animated(all.animation(fields.integer("frames", all.frames)));
            // A pose that cannot be is reported now, and not hours into a sequence.
            IntStream.range(1, animated.animation().frames()).forEach(animated::at);
            return animated;
        });
    }

    private Animation animation(int length) {
        return new Animation(length, cuts.stream().filter(cut -> cut < length).toList(), tracks);
    }

    private static IntFunction<String> names(Fields file, String list, int count) {
        List<Node> own = file.optional(list).map(Node::items).orElse(List.of());
        int first = count - own.size();
        return i -> i < first ? "" : Fields.peek(own.get(i - first), list).text("name", "");
    }

    private void addNamed(Track.Kind kind, Fields fields, String what, int count, IntFunction<String> nameOf) {
        Map<Integer, String> taken = new HashMap<>();
        fields.optional(what + "s").map(Node::entries).orElse(Map.of()).forEach((selector, entry) -> {
            List<Integer> chosen = select(selector, count, nameOf);
            if (chosen.isEmpty()) {
                List<String> known = IntStream.range(0, count)
                        .mapToObj(i -> nameOf.apply(i).isEmpty() ? Integer.toString(i) : shortened(nameOf.apply(i)))
                        .distinct()
                        .toList();
                throw entry.place().unknown(what, selector, known);
            }
            for (int index : chosen) {
                String other = taken.put(index, selector);
                if (other != null) {
                    throw entry.place().error("'%s' and '%s' name the same %s".formatted(other, selector, what));
                }
            }
            add(kind, chosen, entry.value());
        });
    }

    /** By a name, in which * is any text; or else by the number in the scene's list. */
    private static List<Integer> select(String selector, int count, IntFunction<String> nameOf) {
        Pattern pattern = Pattern.compile(Pattern.quote(selector).replace("*", "\\E.*\\Q"));
        List<Integer> named = IntStream.range(0, count)
                .filter(i -> pattern.matcher(shortened(nameOf.apply(i))).matches())
                .boxed()
                .toList();
        return named.isEmpty() && selector.matches("\\d{1,9}") && Integer.parseInt(selector) < count
                ? List.of(Integer.parseInt(selector))
                : named;
    }

    /** A shape without a name is called by its place, such as {@code scene.xml:12}. */
    private static String shortened(String name) {
        return name.replaceFirst("^.*[/\\\\](?=[^/\\\\]*:\\d+$)", "");
    }

    private void add(Track.Kind kind, List<Integer> things, Node node) {
        Keyframes keys = Keyframes.read(node, kind, interpolation);
        tracks.addAll(node.place().locate(() -> new Tracks(scene, kind, keys).of(things)));
        cuts.addAll(keys.cuts());
        frames = Math.max(frames, keys.last() + 1);
    }
}
