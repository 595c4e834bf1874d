package org.twinlux.core.load.mitsuba;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Once;
import org.twinlux.core.load.tree.SearchPath;

/** Translates plug-ins. Mitsuba tells nested plug-ins apart by their kind and order, where the tree has keys. */
final class Plugins {
    private final Document document;
    private final SearchPath searchPath;
    private final Once<Node> translated = new Once<>();

    /** A nested plug-in, and the element that names it: itself, or a reference. */
    record Child(Element use, Element plugin) {
        boolean is(String tag) {
            return plugin.tag().equals(tag);
        }
    }

    Plugins(Document document, SearchPath searchPath) {
        this.document = document;
        this.searchPath = searchPath;
    }

    /** For a bsdf, texture, shape, emitter or rfilter. */
    Node get(Element plugin) {
        return translated.get(plugin, plugin.place(), () -> switch (plugin.tag()) {
            case "bsdf" -> bsdf(plugin);
            case "shape" -> shape(plugin);
            case "texture" -> texture(plugin);
            default -> {
                Properties properties = typed(plugin, properties(plugin));
                if (Vocabulary.type(plugin).equals("sun-sky")) {
                    Upgrades.daylight(plugin, properties);
                }
                yield properties.toNode();
            }
        });
    }

    /** The values and named textures of a plug-in that can hold nothing else. */
    Properties properties(Element plugin) {
        return properties(plugin, collect(plugin, List.of()));
    }

    /** The values and named textures of a plug-in. Other plug-ins inside it go to {@code nested}. */
    Properties properties(Element plugin, Consumer<Child> nested) {
        plugin.allow("type", "id", "name");
        boolean bump = Vocabulary.type(plugin).equals("bump-map");
        Properties properties = new Properties(plugin.place());
        for (Element use : plugin.children()) {
            Element child = document.resolve(use);
            Vocabulary.requireKnown(child);
            if (Values.TAGS.contains(child.tag())) {

                properties.put(use.name(), entry(use, use.get("name"), Values.read(child, plugin, searchPath)));
            } else if (child.tag().equals("texture") && !bump) {
                properties.put(textureKey(use, plugin), entry(use, written(use), get(child)));
            } else {
                nested.accept(new Child(use, child));
            }
        }
        if (plugin.old()) {
            Upgrades.apply(plugin, properties);
        }
        Vocabulary.prune(plugin, properties);
        return properties;
    }

    /** The children, in order, of a plug-in that may hold these tags. */
    static Consumer<Child> collect(Element parent, List<Child> children, String... tags) {
        return child -> {
            if (!List.of(tags).contains(child.plugin().tag())) {
                throw child.use().place().error(child.plugin() + " has no meaning inside " + parent);
            }
            children.add(child);
        };
    }

    /** The child with this tag, of which there may be one. */
    static Optional<Child> only(List<Child> children, String tag) {
        List<Child> found = children.stream().filter(child -> child.is(tag)).toList();
        if (found.size() > 1) {
            throw found.get(1).use().place().error("there is room for only one <" + tag + "> here");
        }
        return found.stream().findFirst();
    }

    static Properties typed(Element plugin, Properties properties) {
        properties.put("type", Vocabulary.type(plugin));
        return properties;
    }

    private Node texture(Element plugin) {
        if (Vocabulary.type(plugin).equals("spectrum")) {
            return Node.Sequence.of(
                    plugin.place(),
                    Fields.read(
                            properties(plugin).toNode(),
                            "spectrum",
                            fields -> Spectra.ofPlugin(plugin.get("type"), fields)));
        }
        if (!Vocabulary.type(plugin).equals("color")) {
            return typed(plugin, properties(plugin)).toNode();
        }
        String key = plugin.get("type").equals("uniform") ? "value" : "color";
        return Fields.read(properties(plugin).toNode(), "texture", fields -> fields.required(key));
    }

    private Node bsdf(Element plugin) {
        List<Child> children = new ArrayList<>();
        Properties properties = properties(plugin, collect(plugin, children, "bsdf", "texture"));
        List<Child> bsdfs = children.stream().filter(child -> child.is("bsdf")).toList();
        if (plugin.get("type").equals("mixturebsdf")) {
            Node mixture = Upgrades.mixture(
                    properties, bsdfs.stream().map(child -> get(child.plugin())).toList());
            return Fields.read(properties.toNode(), "mixture", _ -> mixture);
        }
        List<String> slots = switch (Vocabulary.type(plugin)) {
            case "two-sided" -> List.of("front", "back");
            case "blend" -> List.of("first", "second");
            case "mask", "bump-map", "normal-map" -> List.of("base");
            default -> List.of();
        };
        if (bsdfs.size() > slots.size()) {
            throw bsdfs.get(slots.size()).use().place().error("this is one <bsdf> too many for " + plugin);
        }
        if (bsdfs.size() < slots.size() - (slots.contains("back") ? 1 : 0)) {
            throw plugin.place().error(plugin + " lacks a nested <bsdf>");
        }
        for (int i = 0; i < bsdfs.size(); i++) {
            properties.put(slots.get(i), get(bsdfs.get(i).plugin()));
        }
        only(children, "texture").ifPresent(child -> height(child.plugin(), properties));
        return typed(plugin, properties).toNode();
    }

    /** Old files scale a bump map by wrapping its texture. */
    private void height(Element texture, Properties bump) {
        if (!texture.get("type").equals("scale")) {
            bump.put("height", get(texture));
            return;
        }
        for (Element use : texture.children()) {
            Element child = document.resolve(use);
            if (child.tag().equals("texture")) {
                bump.put("height", get(child));
            } else if (use.name().equals("scale") && child.tag().equals("float")) {
                bump.put("scale", Values.read(child, texture, searchPath));
            } else {
                throw child.misplaced(texture);
            }
        }
    }

    private Node shape(Element plugin) {
        List<Child> children = new ArrayList<>();
        String type = Vocabulary.type(plugin);
        if (type.equals("group")) {
            Node values = properties(plugin, collect(plugin, children, "shape")).toNode();
            return Fields.read(values, "shapegroup", _ -> group(plugin, children));
        }
        if (type.equals("instance")) {
            Properties instance = properties(plugin, collect(plugin, children, "shape"));
            Child group = only(children, "shape")
                    .filter(child -> child.plugin().get("type").equals("shapegroup"))
                    .orElseThrow(() -> plugin.place().error("an instance needs a reference to a shapegroup"));
            instance.put("group", get(group.plugin()));
            return instance.toNode();
        }
        Properties shape = typed(plugin, properties(plugin, collect(plugin, children, "bsdf", "emitter")));
        only(children, "bsdf").ifPresent(child -> shape.put("material", get(child.plugin())));
        only(children, "emitter").ifPresent(child -> shape.put("radiance", radiance(child.plugin())));
        if (type.equals("mesh")) {
            shape.put("format", plugin.get("type"));
        }
        if (plugin.has("id") && !shape.has("name")) {
            shape.put("name", plugin.get("id"));
        }
        return shape.toNode();
    }

    private Node group(Element plugin, List<Child> members) {
        for (Child member : members) {
            if (List.of("group", "instance").contains(Vocabulary.type(member.plugin()))) {
                throw member.use().place().error(member.plugin() + " inside a shapegroup is not supported");
            }
        }
        return new Node.Sequence(
                members.stream().map(member -> get(member.plugin())).toList(), plugin.place());
    }

    private Node radiance(Element emitter) {
        if (!emitter.get("type").equals("area")) {
            throw emitter.place().error("a shape can only hold an area emitter, not " + emitter);
        }
        return Fields.read(
                properties(emitter).toNode(),
                "area emitter",
                fields -> fields.optional("radiance").orElse(new Node.Scalar("1", emitter.place())));
    }

    /** Old files leave a texture unnamed where only one can be meant. */
    private static String textureKey(Element use, Element plugin) {
        if (use.has("name")) {
            return use.name();
        }
        return switch (plugin.get("type")) {
            case "normalmap" -> "normalmap";
            case "blendbsdf" -> "weight";
            default -> throw use.place().error("this texture needs a 'name' that says which parameter it sets");
        };
    }

    private static String written(Element use) {
        return use.attributes().getOrDefault("name", use.tag());
    }

    private static Node.Entry entry(Element use, String written, Node value) {
        return new Node.Entry(written, use.place(), value);
    }
}
