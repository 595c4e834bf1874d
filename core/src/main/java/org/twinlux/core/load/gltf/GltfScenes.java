package org.twinlux.core.load.gltf;

import static org.twinlux.core.InputException.require;

import de.javagl.jgltf.model.ElementType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.twinlux.core.load.model.Defaults;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.load.tree.Variables;
import org.twinlux.core.scene.Animation;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Track;

/** Reads {@code .gltf} and {@code .glb} files, by walking the nodes of one of their scenes. */
public final class GltfScenes {
    private static final int MAX_NESTING = 500;
    private static final int MOST_PLACEMENTS = 1 << 22;
    private static final String LIGHTS = "KHR_lights_punctual";

    private final Document document;
    private final Reading reading;
    private final Variables choices;
    private final Clips clips;
    private final Meshes meshes;
    private final Optics optics;
    private final Map<Integer, Pose> poses = new HashMap<>();
    private final List<Shown> shown = new ArrayList<>();
    private final List<Placer.Use> uses = new ArrayList<>();
    private final List<Light> lights = new ArrayList<>();
    private final List<Track> tracks = new ArrayList<>();
    private final List<Eye> eyes = new ArrayList<>();

    private record Shown(int index, Fields node, Pose pose) {}

    private record Eye(Node node, Fields camera, Pose pose) {}

    private GltfScenes(Document document, Variables choices, Reading reading) {
        this.document = document;
        this.choices = choices;
        this.reading = reading;
        clips = new Clips(document, choices, reading);
        meshes = new Meshes(document, reading);
        optics = new Optics(reading, (float) choice("light-scale", "1").number());
    }

    public static Scene load(Path file, Map<String, String> variables, Reading reading, Defaults defaults) {
        Document document = new Document(file);
        Schema.check(document, reading);
        reading.requireIgnored();
        Variables choices = new Variables(variables, false);
        GltfScenes walk = new GltfScenes(document, choices, reading);
        Node camera = walk.choice("camera", "");
        List<Node> roots = walk.roots();
        defaults.offerSky(choices, document.root.place());
        choices.requireAllUsed(file);
        roots.forEach(root -> walk.visit(root, Pose.WORLD, true, 0));
        walk.shown.forEach(
                each -> each.node().place().locate(() -> walk.furnish(each.index(), each.node(), each.pose())));
        return document.root.place().locate(() -> defaults.supply(walk.scene(camera), !walk.eyes.isEmpty()));
    }

    private Node choice(String name, String absent) {
        return choices.choice(name, absent, document.root.place());
    }

    private List<Node> roots() {
        List<Node> scenes = document.list("scenes");
        Node choice = choice("scene", "");
        if (scenes.isEmpty()) {
            throw document.root.place().error("the file has no scenes, so there is nothing to render");
        }
        Optional<Node> preferred = Document.fields(document.root).optional("scene");
        Fields scene = choice.text().isEmpty() && preferred.isPresent()
                ? document.item("scenes", preferred.get())
                : Document.fields(scenes.get(choice.text().isEmpty() ? 0 : Choices.index(scenes, "scene", choice)));
        return Document.list(scene, "nodes");
    }

    /** All nodes are posed before any is furnished, since a skin may come before its joints. */
    private void visit(Node number, Pose parent, boolean parentShows, int depth) {
        Fields node = document.item("nodes", number);
        Pose pose = node.place().locate(() -> parent.of(node, number.integer(), clips));
        if (poses.put(number.integer(), pose) != null) {
            throw number.place().error("node " + number.text() + " is its own ancestor, or has two parents");
        }
        if (depth > MAX_NESTING) {
            throw number.place().error("nodes are nested more than " + MAX_NESTING + " deep");
        }
        boolean shows =
                parentShows && Document.extension(node, "KHR_node_visibility").bool("visible", true);
        if (shows) {
            shown.add(new Shown(number.integer(), node, pose));
        }
        for (Node child : Document.list(node, "children")) {
            visit(child, pose, shows, depth + 1);
        }
    }

    /** Adds what the node carries, and gives back its pose. A skinned mesh follows its joints, not its node. */
    private Pose furnish(int index, Fields node, Pose pose) {
        if (node.has("mesh")) {
            String name = node.text("name", "nodes[" + index + "]");
            Skin skin = node.optional("skin")
                    .map(number -> new Skin(document, document.item("skins", number), poses, reading))
                    .orElse(null);
            List<Meshes.Primitive> primitives = meshes.of(node, skin);
            copies(node, skin == null ? pose : Pose.WORLD)
                    .forEach(copy -> uses.add(new Placer.Use(name, primitives, copy)));
        }
        node.optional("camera")
                .ifPresent(number -> eyes.add(
                        new Eye(document.list("nodes").get(index), document.item("cameras", number), pose.ofGaze())));
        Document.extension(node, LIGHTS).optional("light").ifPresent(number -> {
            Fields light = Document.item(
                    Document.list(Document.extension(Document.fields(document.root), LIGHTS), "lights"),
                    "lights",
                    number);
            Pose gaze = pose.ofGaze();
            gaze.track(Track.Kind.LIGHT, lights.size()).ifPresent(tracks::add);
            lights.add(light.place().locate(() -> optics.light(light, gaze.start())));
        });
        return pose;
    }

    private List<Pose> copies(Fields node, Pose pose) {
        Fields attributes = Document.child(Document.extension(node, "EXT_mesh_gpu_instancing"), "attributes");
        Column translations = column(attributes, "TRANSLATION", 0, 0, 0);
        Column rotations = column(attributes, "ROTATION", 0, 0, 0, 1);
        Column scales = column(attributes, "SCALE", 1, 1, 1);
        List<Integer> counts = Stream.of(translations, rotations, scales)
                .map(Column::count)
                .filter(count -> count > 0)
                .distinct()
                .toList();
        if (counts.isEmpty()) {
            return List.of(pose);
        }
        require(counts.size() == 1, "the attributes of the instances differ in length");
        require(uses.size() + counts.getFirst() <= MOST_PLACEMENTS, "there are over %s instances", MOST_PLACEMENTS);
        return IntStream.range(0, counts.getFirst())
                .mapToObj(i -> pose.ofCopy(translations.at(i), rotations.at(i), scales.at(i)))
                .toList();
    }

    private Column column(Fields attributes, String key, double... absent) {
        ElementType type = absent.length == 3 ? ElementType.VEC3 : ElementType.VEC4;
        return new Column(
                attributes
                        .optional(key)
                        .map(number -> new Accessor(document, number, type).floats())
                        .orElse(new float[0]),
                absent);
    }

    private Scene scene(Node choice) {
        Placer placer = new Placer(uses);
        tracks.addAll(placer.tracks);
        Scene scene = Defaults.scene(placer.shapes, placer.instances, lights);
        if (!choice.text().isEmpty() || !eyes.isEmpty()) {
            scene = view(scene, choice);
        }
        return tracks.isEmpty() ? scene : scene.animated(new Animation(clips.frames(), List.of(), tracks));
    }

    private Scene view(Scene scene, Node choice) {
        if (choice.text().isEmpty() && eyes.size() > 1) {
            reading.note(
                    "the first of " + eyes.size() + " cameras is used; -D camera=1, or its node's name, picks another");
        }
        Eye eye = eyes.get(
                choice.text().isEmpty()
                        ? 0
                        : Choices.index(eyes.stream().map(Eye::node).toList(), "camera", choice));
        eye.pose().track(Track.Kind.CAMERA, 0).ifPresent(tracks::add);
        return eye.camera()
                .place()
                .locate(() -> Optics.view(scene, eye.camera(), eye.pose().start()));
    }

    /** One attribute of a node's instances; without values, each has the default. */
    private record Column(float[] values, double[] absent) {
        int count() {
            return values.length / absent.length;
        }

        double[] at(int index) {
            return values.length == 0
                    ? absent
                    : IntStream.range(0, absent.length)
                            .mapToDouble(i -> values[index * absent.length + i])
                            .toArray();
        }
    }
}
