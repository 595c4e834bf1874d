package org.twinlux.core.image.exr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.twinlux.core.InputException.require;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;

/** Writes one part of float32 scan lines with ZIP compression, which loses nothing. */
public final class ExrWriter {
    private static final int LINES = Compression.ZIP.lines;
    private static final int LONGEST_SHORT_NAME = 31;
    private static final int LONGEST_NAME = 255;

    /** A channel of the file; its name includes the closing zero byte. */
    private record Source(byte[] name, Image image, int channel) {}

    private final int width;
    private final int height;
    private final List<Source> sources = new ArrayList<>();

    private ExrWriter(Layers layers) {
        width = layers.color().width();
        height = layers.color().height();
        add("", layers.color());
        layers.named().forEach((name, image) -> {
            boolean fits = !name.isEmpty() && !name.contains("\0") && terminated(name).length < LONGEST_NAME;
            require(fits, "'%s' cannot name an EXR layer, which takes 1 to 253 bytes of text", name);
            add(name + ".", image);
        });
        sources.sort(Comparator.comparing(Source::name, Arrays::compareUnsigned));
    }

    public static void write(Layers layers, OutputStream out) throws IOException {
        ExrWriter writer = new ExrWriter(layers);
        byte[] header = writer.header();
        List<byte[]> chunks = IntStream.range(0, Math.ceilDiv(writer.height, LINES))
                .parallel()
                .mapToObj(writer::chunk)
                .toList();
        out.write(header);
        long offset = header.length + (long) Long.BYTES * chunks.size();
        for (byte[] chunk : chunks) {
            out.write(ints((int) offset, (int) (offset >>> 32)));
            offset += 2 * Integer.BYTES + chunk.length;
        }
        for (int i = 0; i < chunks.size(); i++) {
            out.write(ints(i * LINES, chunks.get(i).length));
            out.write(chunks.get(i));
        }
    }

    private void add(String prefix, Image image) {
        String components = image.channels() == 1 ? "Y" : "RGB";
        if (image.width() != width || image.height() != height || image.channels() != components.length()) {
            throw new IllegalArgumentException(prefix + components + " needs the picture's size and 1 or 3 channels");
        }
        for (int channel = 0; channel < components.length(); channel++) {
            sources.add(new Source(terminated(prefix + components.charAt(channel)), image, channel));
        }
    }

    private byte[] header() {
        ByteArrayOutputStream channels = new ByteArrayOutputStream();
        for (Source source : sources) {
            channels.writeBytes(source.name());
            channels.writeBytes(ints(Channel.Type.FLOAT.ordinal(), 0, 1, 1));
        }
        channels.write(0);
        boolean longNames = sources.stream().anyMatch(source -> source.name().length - 1 > LONGEST_SHORT_NAME);
        byte[] window = ints(0, 0, width - 1, height - 1);
        byte[] one = ints(Float.floatToRawIntBits(1));

        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(ints(Header.MAGIC, Header.VERSION | (longNames ? Header.LONG_NAMES : 0)));
        attribute(out, "channels", "chlist", channels.toByteArray());
        attribute(out, "compression", "compression", new byte[] {(byte) Compression.ZIP.ordinal()});
        attribute(out, "dataWindow", "box2i", window);
        attribute(out, "displayWindow", "box2i", window);
        attribute(out, "lineOrder", "lineOrder", new byte[1]);
        attribute(out, "pixelAspectRatio", "float", one);
        attribute(out, "screenWindowCenter", "v2f", ints(0, 0));
        attribute(out, "screenWindowWidth", "float", one);
        attribute(out, Header.FORMAT_ATTRIBUTE, "int", ints(Header.FORMAT));
        out.write(0);
        return out.toByteArray();
    }

    private byte[] chunk(int index) {
        int top = index * LINES;
        int bottom = Math.min(top + LINES, height);
        byte[] data = new byte[(bottom - top) * sources.size() * width * Float.BYTES];
        ByteBuffer out = Bytes.wrap(data);
        for (int y = top; y < bottom; y++) {
            for (Source source : sources) {
                for (int x = 0; x < width; x++) {
                    out.putFloat(source.image().get(x, y, source.channel()));
                }
            }
        }
        return Zip.encode(data);
    }

    private static void attribute(ByteArrayOutputStream out, String name, String type, byte[] value) {
        out.writeBytes(terminated(name));
        out.writeBytes(terminated(type));
        out.writeBytes(ints(value.length));
        out.writeBytes(value);
    }

    private static byte[] terminated(String text) {
        return (text + '\0').getBytes(UTF_8);
    }

    private static byte[] ints(int... values) {
        byte[] bytes = new byte[values.length * Integer.BYTES];
        Bytes.wrap(bytes).asIntBuffer().put(values);
        return bytes;
    }
}
