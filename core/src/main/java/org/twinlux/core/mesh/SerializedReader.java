package org.twinlux.core.mesh;

import static org.twinlux.core.InputException.require;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.twinlux.core.InputException;
import org.twinlux.core.scene.Mesh;

/** Mitsuba's serialized format: a deflated stream for each shape, then the streams' offsets and their count. */
final class SerializedReader {
    private static final int MAGIC = 0x041C;
    private static final int NORMALS = 0x1;
    private static final int UVS = 0x2;
    private static final int COLORS = 0x8;
    private static final int FACE_NORMALS = 0x10;
    private static final int DOUBLES = 0x2000;

    private SerializedReader() {}

    static Mesh read(SeekableByteChannel file, int shapeIndex) throws IOException {
        InputStream in = Channels.newInputStream(file);
        try (Inflater inflater = new Inflater()) {
            int version = version(in);
            if (shapeIndex != 0) {
                file.position(offset(file, in, version, shapeIndex));
                version = version(in);
            }
            return shape(new InflaterInputStream(in, inflater, 1 << 16), version);
        } catch (EOFException e) {
            throw new InputException("the file is truncated", e);
        } catch (ZipException e) {
            throw new InputException("the file is damaged: " + e.getMessage(), e);
        }
    }

    private static int version(InputStream in) throws IOException {
        ByteBuffer head = take(in, 4);
        require(head.getShort() == MAGIC, "not a mesh in Mitsuba's serialized format");
        int version = head.getShort();
        require(version == 3 || version == 4, "serialized version %s is not supported, only 3 and 4", version);
        return version;
    }

    private static long offset(SeekableByteChannel file, InputStream in, int version, int shapeIndex)
            throws IOException {
        String damaged = "the file is truncated or damaged: it does not end with a table of shapes";
        long end = file.size() - Integer.BYTES;
        int width = version == 4 ? Long.BYTES : Integer.BYTES;
        file.position(end);
        long count = take(in, Integer.BYTES).getInt();
        require(count > 0 && count * width < end, "%s", damaged);
        require(shapeIndex >= 0 && shapeIndex < count, "there is no shape %s, only 0 to %s", shapeIndex, count - 1);
        file.position(end - (count - shapeIndex) * width);
        ByteBuffer entry = take(in, width);
        long offset = version == 4 ? entry.getLong() : Integer.toUnsignedLong(entry.getInt());
        require(offset > 0 && offset < end, "%s", damaged);
        return offset;
    }

    private static Mesh shape(InputStream in, int version) throws IOException {
        int flags = take(in, Integer.BYTES).getInt();
        boolean inName = version == 4;
        while (inName) {
            inName = in.read() > 0;
        }
        int vertices = count(in, "vertices");
        int triangles = count(in, "triangles");
        boolean doubles = (flags & DOUBLES) != 0;
        float[] positions = floats(in, 3 * vertices, doubles);
        float[] normals = (flags & NORMALS) != 0 ? floats(in, 3 * vertices, doubles) : null;
        float[] uvs = (flags & UVS) != 0 ? floats(in, 2 * vertices, doubles) : null;
        if ((flags & COLORS) != 0) {
            floats(in, 3 * vertices, doubles);
        }
        ByteBuffer corners = take(in, 3 * triangles * Integer.BYTES);
        int[] indices = new int[3 * triangles];
        corners.asIntBuffer().get(indices);
        // Reading on to the end also verifies the stream's checksum.
        require(in.read() < 0, "the shape has more data than its header announces");
        Mesh mesh = new Mesh(positions, normals, uvs, indices, false);
        return (flags & FACE_NORMALS) != 0 ? mesh.faceted() : mesh;
    }

    private static int count(InputStream in, String what) throws IOException {
        long count = take(in, Long.BYTES).getLong();
        int most = Mesh.MOST_ELEMENTS;
        require(count >= 0 && count <= most, "the shape claims %s %s; the limit is %s", count, what, most);
        return (int) count;
    }

    private static float[] floats(InputStream in, int count, boolean doubles) throws IOException {
        ByteBuffer data = take(in, count * (doubles ? Double.BYTES : Float.BYTES));
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = doubles ? (float) data.getDouble() : data.getFloat();
        }
        return values;
    }

    /** Memory grows only with what is really there, whatever length a header claims. */
    private static ByteBuffer take(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
