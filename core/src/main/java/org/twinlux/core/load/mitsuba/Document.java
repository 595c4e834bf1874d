package org.twinlux.core.load.mitsuba;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.twinlux.core.InputException;
import org.twinlux.core.load.tree.SearchPath;
import org.twinlux.core.load.tree.Variables;

/** A scene file with its includes spliced in, its variables replaced and its IDs known. */
final class Document {
    private static final int MAX_NESTING = 16;
    private static final int MOST_INCLUDES = 4096;
    private static final int MOST_ELEMENTS = 1 << 22;

    private final Variables variables;
    private final SearchPath searchPath;
    private final Map<String, Element> ids = new LinkedHashMap<>();
    private final Map<Path, Element> files = new HashMap<>();
    private final Set<Path> including = new HashSet<>();
    private final List<Element> references = new ArrayList<>();
    private final Element root;
    private int includes;
    private int elements;

    Document(Path file, Map<String, String> given, SearchPath searchPath) {
        this.variables = new Variables(given, true);
        this.searchPath = searchPath;
        Element parsed = Element.parse(file);
        if (!parsed.tag().equals("scene")) {
            throw parsed.place().error("the outermost element must be <scene>, not " + parsed);
        }
        including.add(real(file));
        this.root = expand(parsed).getFirst();
        variables.requireAllUsed(file);
    }

    Element root() {
        return root;
    }

    /** What a {@code <ref>} refers to, or else the element itself. */
    Element resolve(Element element) {
        if (!element.tag().equals("ref")) {
            return element;
        }
        element.leaf("id", "name");
        return find(element);
    }

    boolean isReferredTo(Element element) {
        return references.stream().map(this::find).anyMatch(element::equals);
    }

    private Element find(Element reference) {
        Element target = ids.get(reference.get("id"));
        if (target == null) {
            throw reference.place().unknown("id", reference.get("id"), ids.keySet());
        }
        return target;
    }

    /** The elements that stand in this one's place. */
    private List<Element> expand(Element raw) {
        if (++elements > MOST_ELEMENTS) {
            throw raw.place().error("with its includes, the scene has over " + MOST_ELEMENTS + " elements");
        }
        Map<String, String> attributes = new LinkedHashMap<>(raw.attributes());
        attributes.replaceAll((_, value) -> variables.substitute(value, raw.place()));
        List<Element> children = new ArrayList<>();
        raw.children().forEach(child -> children.addAll(expand(child)));
        // A spectrum with a type is a texture plug-in.
        String tag = raw.tag().equals("spectrum") && raw.has("type") ? "texture" : raw.tag();
        Element element = new Element(tag, attributes, children, raw.old(), raw.place());
        switch (element.tag()) {
            case "include" -> {
                return include(element);
            }
            case "default" -> {
                element.leaf("name", "value");
                variables.offerDefault(element.get("name"), element.get("value"));
            }
            case "path" -> {
                element.leaf("value");
                searchPath.prepend(searchPath.findNearby(element.get("value"), element.place()));
            }
            case "alias" -> {
                element.leaf("id", "as");
                declare(element.get("as"), find(element), element);
            }
            default -> {
                if (element.tag().equals("ref")) {
                    references.add(element);
                } else if (element.has("id")) {
                    declare(element.get("id"), element, element);
                }
                return List.of(element);
            }
        }
        return List.of();
    }

    private List<Element> include(Element element) {
        element.leaf("filename", "name");
        Path file = searchPath.findNearby(element.get("filename"), element.place());
        if (!including.add(real(file))) {
            throw element.place().error(file + " includes itself, directly or through other files");
        }
        if (including.size() > MAX_NESTING || ++includes > MOST_INCLUDES) {
            throw element.place()
                    .error("a scene may include " + MOST_INCLUDES + " files, nested " + MAX_NESTING + " deep");
        }
        Element parsed = files.computeIfAbsent(file, _ -> element.place().locate(() -> Element.parse(file)));
        Map<String, String> attributes = new LinkedHashMap<>(parsed.attributes());
        if (element.has("name")) {
            attributes.put("name", element.get("name"));
        }
        List<Element> included =
                expand(new Element(parsed.tag(), attributes, parsed.children(), parsed.old(), parsed.place()));
        including.remove(real(file));
        return parsed.tag().equals("scene") ? included.getFirst().children() : included;
    }

    private void declare(String id, Element target, Element declaration) {
        Element earlier = ids.putIfAbsent(id, target);
        if (earlier != null) {
            throw declaration.place().error("the id '" + id + "' is already taken at " + earlier.place());
        }
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": " + e.getMessage(), e);
        }
    }
}
