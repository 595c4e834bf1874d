package org.twinlux.core.testing;

import de.javagl.jgltf.model.ElementType;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;

/** Writes small glTF files. JSON is given with single quotes. */
public final class Gltf {
    private final ByteBuffer data = ByteBuffer.allocate(1 << 12).order(ByteOrder.LITTLE_ENDIAN);
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();

    /** Accessors 0 and 1 hold the square from -1 to 1, facing +z, and its UVs with v running down, as a strip. */
    public Gltf() {
        var _ = floats("VEC3", -1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0);
        var _ = floats("VEC2", 0, 1, 1, 1, 0, 0, 1, 0);
    }

    /** A mesh of that square, with more attributes if they start with a comma. */
    public static String square(int material, String attributes) {
        return "{'primitives': [{'mode': 5, 'material': " + material + ", 'attributes': {'POSITION': 0, 'TEXCOORD_0': 1"
                + attributes + "}}]}";
    }

    /** An image of one row of 0xAARRGGBB. */
    public static String image(int... argb) {
        return "{'uri': 'data:image/png;base64," + Base64.getEncoder().encodeToString(png(argb)) + "'}";
    }

    public static byte[] png(int... argb) {
        BufferedImage image = new BufferedImage(argb.length, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, argb.length, 1, argb, 0, argb.length);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Returns the accessor's number. */
    public int floats(String type, double... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(values).forEach(value -> bytes.putFloat((float) value));
        int count = values.length / ElementType.valueOf(type).getNumComponents();
        return accessor("'bufferView': %s, 'componentType': 5126, 'type': '%s', 'count': %s"
                .formatted(view("", bytes.array()), type, count));
    }

    public int accessor(String keys) {
        accessors.add("{" + keys + "}");
        return accessors.size() - 1;
    }

    /** Returns the number of a view of these bytes, with more keys if they start with a comma. */
    public int bytes(String keys, int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return view(keys, bytes);
    }

    public byte[] buffer() {
        return Arrays.copyOf(data.array(), data.position());
    }

    /** The body starts on line 2. The buffer is embedded. */
    public String text(String body) {
        return text(
                body,
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer()));
    }

    /** With an empty URI, the buffer has none. */
    public String text(String body, String uri) {
        String source = uri.isEmpty() ? "" : "'uri': '" + uri + "', ";
        return "{'asset': {'version': '2.0'},\n%s,\n'accessors': %s,\n'bufferViews': %s,\n'buffers': [{%s'byteLength': %s}]}"
                .formatted(body, accessors, views, source, data.position())
                .replace('\'', '"');
    }

    public byte[] binary(String body) {
        String text = text(body, "");
        byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(StandardCharsets.UTF_8);
        ByteBuffer file =
                ByteBuffer.allocate(28 + json.length + data.position()).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0x46546C67).putInt(2).putInt(file.capacity());
        file.putInt(json.length).putInt(0x4E4F534A).put(json);
        return file.putInt(data.position()).putInt(0x004E4942).put(buffer()).array();
    }

    private int view(String keys, byte[] bytes) {
        views.add("{'buffer': 0, 'byteOffset': " + data.position() + ", 'byteLength': " + bytes.length + keys + "}");
        data.put(bytes).put(new byte[-bytes.length & 3]);
        return views.size() - 1;
    }
}
