package org.twinlux.core.load.mitsuba;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.twinlux.core.FileBytes;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Place;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** An XML element. It is {@code old} if its file's version is below 2, when names were in camelCase. */
record Element(String tag, Map<String, String> attributes, List<Element> children, boolean old, Place place) {
    /** A DOCTYPE is refused, so no entity or DTD is ever resolved. */
    static Element parse(Path file) {
        Handler handler = new Handler(file);
        try (InputStream in = new ByteArrayInputStream(FileBytes.read(file))) {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.newSAXParser().parse(in, handler);
            return handler.open.element().getFirst();
        } catch (SAXParseException e) {
            throw new Place(file, Math.max(1, e.getLineNumber())).error("bad XML: " + e.getMessage());
        } catch (IOException | SAXException e) {
            throw new InputException("cannot read " + file + ": " + e.getMessage(), e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("the JDK's parser can refuse a DOCTYPE", e);
        }
    }

    boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    String get(String attribute) {
        String value = attributes.get(attribute);
        if (value == null) {
            throw place.error("<" + tag + "> needs the attribute '" + attribute + "'");
        }
        return value;
    }

    Node.Scalar scalar(String attribute) {
        return new Node.Scalar(get(attribute), place);
    }

    /** The value of the child with this name. */
    Optional<Node> value(String name) {
        return children.stream()
                .filter(child -> child.name().equals(name))
                .findFirst()
                .map(child -> child.scalar("value"));
    }

    /** The {@code name} attribute as version 3 spells it; empty if there is none. */
    String name() {
        String name = attributes.getOrDefault("name", "");
        return old ? Names.kebab(name).replace('-', '_') : name;
    }

    /** Rejects any other attribute. */
    void allow(String... names) {
        List<String> allowed = List.of(names);
        for (String attribute : attributes.keySet()) {
            if (!allowed.contains(attribute)) {
                throw place.unknown("attribute of <" + tag + ">", attribute, allowed);
            }
        }
    }

    /** Rejects any other attribute, and any child. */
    void leaf(String... names) {
        allow(names);
        if (!children.isEmpty()) {
            throw children.getFirst().misplaced(this);
        }
    }

    InputException misplaced(Element parent) {
        return place.error(this + " has no meaning inside " + parent);
    }

    @Override
    public String toString() {
        return has("type") ? "<" + tag + " type=\"" + get("type") + "\">" : "<" + tag + ">";
    }

    private static final class Handler extends DefaultHandler2 {
        private static final int MAX_NESTING = 64;

        private final Path file;

        /** The children so far of each open element, and at the bottom of the document itself. */
        private final Deque<List<Element>> open = new ArrayDeque<>(List.of(new ArrayList<Element>()));

        private Locator locator = new LocatorImpl();
        private boolean old;

        Handler(Path file) {
            this.file = file;
        }

        @Override
        public void setDocumentLocator(Locator locator) {
            this.locator = locator;
        }

        @Override
        public void startElement(String uri, String localName, String tag, Attributes attributes) {
            Map<String, String> values = new LinkedHashMap<>();
            for (int i = 0; i < attributes.getLength(); i++) {
                values.put(attributes.getQName(i), attributes.getValue(i));
            }
            if (open.size() == 1) {
                String version = values.remove("version");
                if (version == null || !version.matches("[0-3](\\.\\d+){0,2}")) {
                    throw place().error("<" + tag + "> needs a version from 0 to 3, such as version=\"3.0.0\"");
                }
                old = version.charAt(0) < '2';
            }
            if (open.size() > MAX_NESTING) {
                throw place().error("elements are nested more than " + MAX_NESTING + " deep");
            }
            List<Element> children = new ArrayList<>();
            open.element().add(new Element(tag, values, children, old, place()));
            open.push(children);
        }

        @Override
        public void endElement(String uri, String localName, String tag) {
            open.pop();
        }

        @Override
        public void characters(char[] characters, int start, int length) {
            String text = new String(characters, start, length).strip();
            if (!text.isEmpty()) {
                throw place().error("stray text '" + text + "'; values belong in attributes");
            }
        }

        private Place place() {
            return new Place(file, locator.getLineNumber());
        }
    }
}
