package org.twinlux.core.image.exr;

import static org.twinlux.core.InputException.require;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.twinlux.core.InputException;
import org.twinlux.core.image.ImageSizes;
import org.twinlux.core.image.Layers;

/** Reads flat OpenEXR images: scan lines or tiles, in one part or several. */
public final class ExrReader {
    private static final int KNOWN_FLAGS = Header.TILED | Header.LONG_NAMES | Header.DEEP | Header.MULTI_PART;

    private ExrReader() {}

    public static boolean recognises(byte[] bytes) {
        return bytes.length >= Integer.BYTES && Bytes.wrap(bytes).getInt() == Header.MAGIC;
    }

    public static Layers read(byte[] bytes) {
        try {
            return read(Bytes.wrap(bytes).position(Integer.BYTES));
        } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
            throw new InputException("the file is truncated", e);
        }
    }

    private static Layers read(ByteBuffer in) {
        int flags = in.getInt();
        require((flags & ~KNOWN_FLAGS) == Header.VERSION, "the EXR version field 0x%x is not supported", flags);
        boolean multiPart = (flags & Header.MULTI_PART) != 0;
        List<Header> headers = new ArrayList<>();
        do {
            headers.add(Header.read(in, flags));
        } while (multiPart && in.get(in.position()) != 0);
        Bytes.take(in, multiPart ? 1 : 0);

        Box display = headers.getFirst().display();
        ImageSizes.requireSamples(headers.stream()
                .mapToLong(header ->
                        header.channels().size() * Math.max(header.data().pixels(), display.pixels()))
                .sum());
        ImageSizes.requireMostlyStored(
                display.pixels(), headers.getFirst().data().pixels());
        LayerCollector layers = new LayerCollector(display);
        for (Header header : headers) {
            double perByte = header.compression().bestRatio / header.bytesPerPixel();
            ImageSizes.requireStored(header.data().width(), header.data().height(), in.limit(), perByte);
            ByteBuffer table = Bytes.take(in, (long) Long.BYTES * (multiPart ? header.tableLength() : header.chunks()));
            List<ByteBuffer> chunks = new ArrayList<>();
            for (int chunk = 0; chunk < header.chunks(); chunk++) {
                chunks.add(locate(in, table.getLong(), multiPart, header, chunk));
            }
            layers.add(header, decode(header, chunks));
        }
        return layers.layers();
    }

    /** The packed data of a chunk. */
    private static ByteBuffer locate(ByteBuffer file, long offset, boolean multiPart, Header header, int chunk) {
        require(offset != 0, "the file is truncated: its writer did not finish it");
        ByteBuffer in = file.duplicate().order(file.order()).rewind();
        Bytes.take(in, offset + (multiPart ? Integer.BYTES : 0));
        boolean expected = header.tiled()
                ? in.getInt() == chunk % header.columns()
                        && in.getInt() == chunk / header.columns()
                        && in.getLong() == 0
                : in.getInt() == header.boxOf(chunk).y();
        Bytes.check(expected, "a chunk is not where the table of offsets says");
        return Bytes.take(in, in.getInt());
    }

    private static List<Plane> decode(Header header, List<ByteBuffer> chunks) {
        List<Plane> planes = Block.of(header.data(), header.channels()).planes();
        // The chunks are decoded in parallel, but the complaint is always the first one's.
        Optional<InputException> complaint = IntStream.range(0, chunks.size())
                .parallel()
                .mapToObj(chunk -> decode(header, chunk, chunks.get(chunk), planes))
                .filter(Optional::isPresent)
                .findFirst()
                .orElse(Optional.empty());
        if (complaint.isPresent()) {
            throw complaint.get();
        }
        return planes;
    }

    private static Optional<InputException> decode(Header header, int chunk, ByteBuffer packed, List<Plane> planes) {
        Block block = Block.of(header.boxOf(chunk), header.channels());
        try {
            header.compression().decode(packed, block);
        } catch (InputException e) {
            return Optional.of(e);
        } catch (BufferUnderflowException | IndexOutOfBoundsException | ArithmeticException e) {
            return Optional.of(new InputException(
                    "the file is damaged: chunk " + chunk + " is not valid " + header.compression() + " data", e));
        }
        for (int channel = 0; channel < planes.size(); channel++) {
            block.planes().get(channel).copyInto(planes.get(channel));
        }
        return Optional.empty();
    }
}
