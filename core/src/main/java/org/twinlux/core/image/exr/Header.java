package org.twinlux.core.image.exr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.twinlux.core.InputException;

/**
 * What the reader needs from the header of one part of a file.
 *
 * @param chunkWidth that of a tile, or of the data window
 * @param tableLength the number of chunk offsets, with those of lower resolutions; known only in multi-part files
 */
record Header(
        String name,
        List<Channel> channels,
        Compression compression,
        Box data,
        Box display,
        Primaries primaries,
        boolean tiled,
        int chunkWidth,
        int chunkHeight,
        int tableLength) {
    static final int MAGIC = 20000630;
    static final int VERSION = 2;
    static final int TILED = 0x200;
    static final int LONG_NAMES = 0x400;
    static final int DEEP = 0x800;
    static final int MULTI_PART = 0x1000;

    /** An int attribute: the version of the way in which twinlux lays out its images. */
    static final String FORMAT_ATTRIBUTE = "twinluxFormat";

    static final int FORMAT = 1;

    static Header read(ByteBuffer in, int flags) {
        Attributes attributes = Attributes.read(in);
        String type = attributes.text("type");
        require((flags & DEEP) == 0 && !type.startsWith("deep"), "deep EXR images are not supported; flatten it first");
        int format = attributes.integer(FORMAT_ATTRIBUTE);
        require(format <= FORMAT, "a newer twinlux wrote it in format %s; this one reads %s", format, FORMAT);
        Compression compression = Compression.of(attributes.get("compression").get() & 255);
        Box data = Box.read(attributes.get("dataWindow"));
        boolean tiled = (flags & TILED) != 0 || type.equals("tiledimage");
        int chunkWidth = tiled ? attributes.get("tiles").getInt(0) : data.width();
        int chunkHeight = tiled ? attributes.get("tiles").getInt(4) : compression.lines;
        Bytes.check(chunkWidth > 0 && chunkHeight > 0, "its tiles are empty");
        return new Header(
                attributes.text("name"),
                channels(attributes.get("channels"), data),
                compression,
                data,
                Box.read(attributes.get("displayWindow")),
                attributes.has("chromaticities") ? Primaries.read(attributes.get("chromaticities")) : Primaries.REC_709,
                tiled,
                chunkWidth,
                chunkHeight,
                attributes.integer("chunkCount"));
    }

    /** Before compression. */
    double bytesPerPixel() {
        return channels.stream()
                .mapToDouble(c -> (double) c.type().bytes() / c.xSampling() / c.ySampling())
                .sum();
    }

    int columns() {
        return Math.ceilDiv(data.width(), chunkWidth);
    }

    /** The chunks at full resolution. They lead the table of offsets, row by row, whatever the file's line order. */
    int chunks() {
        return columns() * Math.ceilDiv(data.height(), chunkHeight);
    }

    Box boxOf(int chunk) {
        int x = chunk % columns() * chunkWidth;
        int y = chunk / columns() * chunkHeight;
        int width = Math.min(chunkWidth, data.width() - x);
        return new Box(data.x() + x, data.y() + y, width, Math.min(chunkHeight, data.height() - y));
    }

    private static List<Channel> channels(ByteBuffer in, Box data) {
        List<Channel> channels = new ArrayList<>();
        for (String name = Bytes.name(in); !name.isEmpty(); name = Bytes.name(in)) {
            Channel channel = Channel.read(name, in);
            Bytes.check(
                    data.x() % channel.xSampling() == 0 && data.y() % channel.ySampling() == 0,
                    "the data window does not start on a sample of channel '" + name + "'");
            channels.add(channel);
        }
        Bytes.check(!channels.isEmpty(), "it has no channels");
        return channels;
    }

    private record Attributes(Map<String, ByteBuffer> values) {
        static Attributes read(ByteBuffer in) {
            Map<String, ByteBuffer> values = new HashMap<>();
            for (String name = Bytes.name(in); !name.isEmpty(); name = Bytes.name(in)) {
                String _ = Bytes.name(in); // The type, which the name of a standard attribute implies.
                values.put(name, Bytes.take(in, in.getInt()));
            }
            return new Attributes(values);
        }

        boolean has(String name) {
            return values.containsKey(name);
        }

        ByteBuffer get(String name) {
            ByteBuffer value = values.get(name);
            if (value == null) {
                throw new InputException("the file is damaged: its header has no " + name);
            }
            return value;
        }

        String text(String name) {
            return has(name) ? UTF_8.decode(get(name)).toString() : "";
        }

        int integer(String name) {
            return has(name) ? get(name).getInt(0) : 0;
        }
    }
}
