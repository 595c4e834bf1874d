package org.twinlux.core.mesh;

import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;

/** What the header of a PLY file says about the rest. */
record PlyHeader(Format format, List<Element> elements) {
    private static final List<String> KEYWORDS =
            List.of("format", "comment", "obj_info", "element", "property", "end_header");

    enum Format {
        ASCII,
        BINARY_LITTLE_ENDIAN,
        BINARY_BIG_ENDIAN
    }

    enum Type {
        INT8,
        UINT8,
        INT16,
        UINT16,
        INT32,
        UINT32,
        FLOAT32,
        FLOAT64;

        private static final List<String> C_NAMES =
                List.of("char", "uchar", "short", "ushort", "int", "uint", "float", "double");

        static Type named(String name) {
            int index = C_NAMES.indexOf(name);
            return index >= 0 ? values()[index] : Names.parse(Type.class, "PLY type", name);
        }

        /** The value of a full colour channel. */
        double white() {
            return switch (this) {
                case FLOAT32, FLOAT64 -> 1;
                case UINT16 -> 65535;
                default -> 255;
            };
        }

        double read(ByteBuffer in) {
            return switch (this) {
                case INT8 -> in.get();
                case UINT8 -> Byte.toUnsignedInt(in.get());
                case INT16 -> in.getShort();
                case UINT16 -> Short.toUnsignedInt(in.getShort());
                case INT32 -> in.getInt();
                case UINT32 -> (double) Integer.toUnsignedLong(in.getInt());
                case FLOAT32 -> in.getFloat();
                case FLOAT64 -> in.getDouble();
            };
        }
    }

    /** One number, or a list of them if it has a {@code lengthType}. */
    record Property(@Nullable Type lengthType, Type type, String name) {}

    record Element(String name, int count, List<Property> properties) {
        /** The place of a list or of a single number among the properties, or -1. */
        int indexOf(String property, boolean list) {
            for (int i = 0; i < properties.size(); i++) {
                Property candidate = properties.get(i);
                if (candidate.name().equals(property) && (candidate.lengthType() != null) == list) {
                    return i;
                }
            }
            return -1;
        }
    }

    /** Leaves the tokens at the end of the header's last line. */
    static PlyHeader read(Tokens tokens) {
        require(tokens.hasNext() && tokens.word().equals("ply"), "not a PLY file: it does not start with 'ply'");
        Format format = null;
        List<Element> elements = new ArrayList<>();
        while (true) {
            tokens.nextLine();
            require(tokens.hasNext(), "the file is truncated: its header has no end_header");
            String keyword = tokens.word();
            switch (keyword) {
                case "format" -> format = format(tokens.word());
                case "comment", "obj_info" -> {}
                case "element" -> elements.add(element(tokens));
                case "property" -> {
                    require(!elements.isEmpty(), "a property comes before any element");
                    elements.getLast().properties().add(property(tokens));
                }
                case "end_header" -> {
                    if (format == null) {
                        throw new InputException("the header has no format line");
                    }
                    return new PlyHeader(format, elements);
                }
                default -> throw Names.unknown("PLY header keyword", keyword, KEYWORDS);
            }
        }
    }

    private static Format format(String name) {
        List<String> names = List.of("ascii", "binary_little_endian", "binary_big_endian");
        if (!names.contains(name)) {
            throw Names.unknown("PLY format", name, names);
        }
        return Format.values()[names.indexOf(name)];
    }

    private static Element element(Tokens tokens) {
        String name = tokens.word();
        require(tokens.hasNextOnLine(), "element '%s' has no count", name);
        int count = tokens.integer();
        require(count >= 0, "element '%s' has a negative count", name);
        return new Element(name, count, new ArrayList<>());
    }

    private static Property property(Tokens tokens) {
        String first = tokens.word();
        return first.equals("list")
                ? new Property(Type.named(tokens.word()), Type.named(tokens.word()), tokens.word())
                : new Property(null, Type.named(first), tokens.word());
    }
}
