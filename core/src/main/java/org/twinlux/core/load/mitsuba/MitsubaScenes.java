package org.twinlux.core.load.mitsuba;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.twinlux.core.load.meaning.SceneBuilder;
import org.twinlux.core.load.model.Defaults;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.load.tree.SearchPath;
import org.twinlux.core.scene.Scene;

/** Reads Mitsuba's scene files, of version 3 and earlier. */
public final class MitsubaScenes {
    private final Document document;
    private final Plugins plugins;
    private final Properties scene;

    private MitsubaScenes(Document document, SearchPath searchPath) {
        this.document = document;
        this.plugins = new Plugins(document, searchPath);
        this.scene = new Properties(document.root().place());
    }

    public static Scene load(Path file, Map<String, String> variables, Reading reading, Defaults defaults) {
        SearchPath searchPath = new SearchPath(file);
        Document document = new Document(file, variables, searchPath);
        Unsupported.remove(document, reading);
        Node tree = new MitsubaScenes(document, searchPath).translate();
        Scene scene = SceneBuilder.build(tree, searchPath, SceneBuilder.ScalarCells.SWAPPED, reading);
        return tree.place().locate(() -> defaults.supply(scene, tree.entries().containsKey("camera")));
    }

    private Node translate() {
        Element root = document.root();
        root.allow("id", "name", "type");
        Sections sections = new Sections(root);
        for (Element use : root.children()) {
            Element element = document.resolve(use);
            Vocabulary.requireKnown(element);
            switch (element.tag()) {
                case "integrator" -> depth(element).ifPresent(depth -> scene.put("max_depth", depth));
                case "sensor" -> {
                    if (!scene.has("camera")) {
                        sensor(element);
                    }
                }
                case "bsdf", "texture", "shape", "emitter" -> sections.add(element);
                case "film", "sampler", "rfilter" -> sections.requireReferable(element);
                default -> {
                    if (!element.name().matches("kd_.*|embree_.*|allow_thread_reordering")) {
                        throw element.misplaced(root);
                    }
                }
            }
        }
        sections.store();
        return scene.toNode();
    }

    /** The depth that an integrator of any type suggests, or else the first that one inside it does. */
    private Optional<Node> depth(Element integrator) {

        List<Node> nested = integrator.children().stream()
                .filter(child -> child.tag().equals("integrator"))
                .flatMap(child -> depth(child).stream())
                .toList();
        if (integrator.get("type").equals("direct")) {
            return Optional.of(new Node.Scalar("2", integrator.place()));
        }
        return integrator.value("max_depth").or(() -> nested.stream().findFirst());
    }

    private void sensor(Element sensor) {
        List<Plugins.Child> children = new ArrayList<>();
        Properties camera = plugins.properties(sensor, Plugins.collect(sensor, children, "film", "sampler"));
        scene.put("camera", Plugins.typed(sensor, camera).toNode());
        Plugins.only(children, "film").ifPresent(film -> scene.put("film", film(film.plugin())));
        Plugins.only(children, "sampler")
                .flatMap(sampler -> sampler.plugin().value("sample_count"))
                .ifPresent(count -> scene.put("spp", count));
    }

    private Node film(Element element) {
        List<Plugins.Child> children = new ArrayList<>();
        Properties film = plugins.properties(element, Plugins.collect(element, children, "rfilter"));
        Plugins.only(children, "rfilter").ifPresent(filter -> film.put("filter", plugins.get(filter.plugin())));

        return film.toNode();
    }

    /** Sorts the scene's children into the lists and definitions of the tree. */
    private final class Sections {
        private final Element root;
        private final List<Node> shapes = new ArrayList<>();
        private final List<Node> instances = new ArrayList<>();
        private final List<Node> lights = new ArrayList<>();
        private final Properties materials = new Properties(scene.place());
        private final Properties textures = new Properties(scene.place());
        private final Properties groups = new Properties(scene.place());
        private int definitions;

        Sections(Element root) {
            this.root = root;
        }

        void add(Element plugin) {
            if (plugin.tag().equals("texture") && plugin.get("type").equals("scale")) {
                // Only a bump map can use it, and reads it through the reference.
                requireReferable(plugin);
                return;
            }
            String type = Vocabulary.type(plugin);
            switch (plugin.tag()) {
                case "bsdf" -> define(materials, plugin);
                case "texture" -> define(textures, plugin);
                case "emitter" -> {
                    if (type.equals("area")) {
                        requireReferable(plugin);
                    } else {
                        lights.add(plugins.get(plugin));
                    }
                }
                default -> {
                    if (type.equals("group")) {
                        define(groups, plugin);
                    } else {
                        (type.equals("instance") ? instances : shapes).add(plugins.get(plugin));
                    }
                }
            }
        }

        /** What only has a meaning inside another plug-in may stand in the scene to be referred to. */
        void requireReferable(Element plugin) {
            if (!document.isReferredTo(plugin)) {
                throw plugin.misplaced(root);
            }
        }

        void store() {
            scene.put("shapes", new Node.Sequence(shapes, root.place()));
            scene.put("instances", new Node.Sequence(instances, root.place()));
            scene.put("lights", new Node.Sequence(lights, root.place()));
            scene.put("materials", materials.toNode());
            scene.put("textures", textures.toNode());
            scene.put("groups", groups.toNode());
        }

        /** References already point at the node itself, so its key only has to be distinct. */
        private void define(Properties section, Element plugin) {
            section.put(
                    plugin.attributes().getOrDefault("id", plugin.tag()) + "#" + definitions++, plugins.get(plugin));
        }
    }
}
