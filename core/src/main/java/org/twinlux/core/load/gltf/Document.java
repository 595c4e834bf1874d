package org.twinlux.core.load.gltf;

import static org.twinlux.core.InputException.require;

import de.javagl.jgltf.model.io.IO;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.twinlux.core.FileBytes;
import org.twinlux.core.InputException;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.SearchPath;

/** A glTF file: its tree, the lists that it refers into by number, and the bytes that it holds or names. */
final class Document {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;

    final Node root;

    private final SearchPath searchPath;
    private final Map<Integer, ByteBuffer> buffers = new ConcurrentHashMap<>();
    private final Map<Integer, ByteBuffer> chunks;

    Document(Path file) {
        searchPath = new SearchPath(file);
        ByteBuffer bytes = ByteBuffer.wrap(FileBytes.read(file)).order(ByteOrder.LITTLE_ENDIAN);
        try {
            chunks = bytes.limit() >= 4 && bytes.getInt(0) == MAGIC ? chunks(bytes) : Map.of(JSON_CHUNK, bytes);
        } catch (InputException e) {
            throw e.at(file);
        }
        root = Json.parse(file, Objects.requireNonNull(chunks.get(JSON_CHUNK)));
        Node version = fields(fields(root).required("asset")).required("version");
        if (!version.text().startsWith("2.")) {
            throw version.expected("glTF 2.0");
        }
    }

    /** {@link Schema} has checked the keys. */
    static Fields fields(Node object) {
        return Fields.peek(object, "object");
    }

    /** The object under a key, or an empty one. */
    static Fields child(Fields parent, String key) {
        return fields(parent.optional(key).orElse(new Node.Scalar("", parent.place())));
    }

    static Fields extension(Fields parent, String name) {
        return child(child(parent, "extensions"), name);
    }

    static List<Node> list(Fields parent, String key) {
        return parent.optional(key).map(Node::items).orElse(List.of());
    }

    /** As many numbers as {@code absent} has. */
    static double[] numbers(Fields parent, String key, double... absent) {
        double[] numbers = parent.optional(key).map(Node::numbers).orElse(absent);
        if (numbers.length != absent.length) {
            throw parent.required(key).expected(absent.length + " numbers");
        }
        return numbers;
    }

    /** A whole number that is not negative. */
    static int size(Fields parent, String key, int absent) {
        int size = parent.integer(key, absent);
        if (size < 0) {
            throw parent.required(key).expected("a number that is not negative");
        }
        return size;
    }

    /** The entry of a list that a number refers to. */
    static Fields item(List<Node> items, String what, Node number) {
        int index = number.integer();
        if (index < 0 || index >= items.size()) {
            throw number.place()
                    .error("there are %s %s, counted from 0, so none has the number %s"
                            .formatted(items.size(), what, index));
        }
        return fields(items.get(index));
    }

    List<Node> list(String key) {
        return list(fields(root), key);
    }

    Fields item(String list, Node number) {
        return item(list(list), list, number);
    }

    /** The entry that a key refers to, or an empty one without that key. */
    Fields itemOrEmpty(String list, Fields holder, String key) {
        return holder.has(key) ? item(list, holder.required(key)) : child(holder, key);
    }

    /** The bytes of a buffer view. */
    ByteBuffer view(Node number) {
        Fields view = item("bufferViews", number);
        ByteBuffer buffer = buffer(view.required("buffer"));
        int offset = size(view, "byteOffset", 0);
        int length = size(view, "byteLength", -1);
        if ((long) offset + length > buffer.limit()) {
            throw view.place()
                    .error("the view ends at byte %s, but its buffer has %s"
                            .formatted((long) offset + length, buffer.limit()));
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** What a URI holds, or the file that it names. */
    byte[] read(Node uri) {
        return uri.place().locate(() -> {
            if (!uri.text().startsWith("data:")) {
                return FileBytes.read(searchPath.find(fileName(uri.text()), uri.place()));
            }
            try {
                return IO.readDataUri(uri.text());
            } catch (IllegalArgumentException e) {
                throw new InputException("the embedded data are not valid base64", e);
            }
        });
    }

    private ByteBuffer buffer(Node number) {
        Fields buffer = item("buffers", number);
        return buffers.computeIfAbsent(number.integer(), index -> {
            ByteBuffer own = index == 0 && !buffer.has("uri") ? chunks.get(BINARY_CHUNK) : null;
            ByteBuffer bytes = own != null ? own : ByteBuffer.wrap(read(buffer.required("uri")));
            int length = size(buffer, "byteLength", -1);
            if (bytes.limit() < length) {
                throw buffer.place()
                        .error("the buffer is truncated: it has %s of its %s bytes".formatted(bytes.limit(), length));
            }
            return bytes;
        });
    }

    /** Many exporters leave a percent sign or a space as it is. */
    private static String fileName(String uri) {
        return URLDecoder.decode(
                uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    private static Map<Integer, ByteBuffer> chunks(ByteBuffer file) {
        require(file.limit() >= 20, "the file is truncated: it ends within its header");
        require(file.getInt(4) == 2, "binary glTF of version %s is not supported, only 2", file.getInt(4));
        long end = Integer.toUnsignedLong(file.getInt(8));
        require(end <= file.limit(), "the file is truncated: it has %s of its %s bytes", file.limit(), end);
        Map<Integer, ByteBuffer> chunks = new HashMap<>();
        for (int at = 12; at + 8L <= end; at += 8 + file.getInt(at)) {
            int length = file.getInt(at);
            require(
                    length >= 0 && at + 8L + length <= end,
                    "the file is damaged: the chunk at byte %s runs past its end",
                    at);
            if (file.getInt(at + 4) == JSON_CHUNK || file.getInt(at + 4) == BINARY_CHUNK) {
                chunks.putIfAbsent(file.getInt(at + 4), file.slice(at + 8, length));
            }
        }
        require(chunks.containsKey(JSON_CHUNK), "the file is damaged: it has no JSON chunk");
        return chunks;
    }
}
