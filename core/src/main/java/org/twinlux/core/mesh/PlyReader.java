package org.twinlux.core.mesh;

import static org.twinlux.core.InputException.require;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.mesh.PlyHeader.Element;
import org.twinlux.core.mesh.PlyHeader.Format;
import org.twinlux.core.mesh.PlyHeader.Property;
import org.twinlux.core.scene.Mesh;

/** The Stanford polygon format, as text or binary. */
final class PlyReader implements MeshReader {
    private static final String TRUNCATED = "the file is truncated: it has less than its header announces";

    private final byte[] bytes;
    private final Tokens tokens;
    private final Fans fans = new Fans();
    private @Nullable ByteBuffer binary;
    private @Nullable Element current;
    private int item;
    private boolean finished;

    PlyReader(byte[] bytes) {
        this.bytes = bytes;
        tokens = new Tokens(bytes);
    }

    @Override
    public Mesh read() {
        PlyHeader header = PlyHeader.read(tokens);
        Element vertices = only(header, "vertex");
        Element faces = only(header, "face");
        Attribute positions = Attribute.find(vertices, "x y z");
        Attribute normals = Attribute.find(vertices, "nx ny nz");
        Attribute uvs = Attribute.find(vertices, "u v", "texture_u texture_v", "s t");
        Attribute colors =
                Attribute.find(vertices, "red green blue", "r g b", "diffuse_red diffuse_green diffuse_blue");
        Paint paint = new Paint();
        int corners = Math.max(faces.indexOf("vertex_indices", true), faces.indexOf("vertex_index", true));
        require(positions.isPresent(), "the vertices lack one of the properties x, y and z");
        require(corners >= 0, "the faces have no list named vertex_indices or vertex_index");
        startBody(header.format());
        for (Element element : header.elements()) {
            current = element;
            double[] row = new double[element.properties().size()];
            boolean isVertex = element.equals(vertices);
            int cornerList = element.equals(faces) ? corners : -1;
            for (item = 0; item < element.count() && row.length > 0; item++) {
                readItem(element, row, cornerList, vertices.count());
                if (isVertex) {
                    positions.addFinite(row, "position");
                    uvs.addFinite(row, "texture coordinate");
                    normals.add(row);
                    if (colors.isPresent()) {
                        paint.set(item, colors.of(row));
                    }
                }
            }
        }
        current = null;
        require(!hasMore(), "the file has more than its header announces");
        finished = true;
        float[] points = positions.values().toFloats();
        float[] painted = colors.isPresent()
                ? paint.decoded(
                        vertices.count(),
                        vertex -> vertex,
                        vertices.properties().get(colors.columns()[0]).type().white())
                : null;
        return new Mesh(points, normals.orNull(), uvs.orNull(), null, painted, fans.indices(points), false);
    }

    @Override
    public String place() {
        if (binary == null) {
            return finished ? "" : ":" + tokens.line();
        }
        return current == null ? "" : ", " + current.name() + " " + item + " (counting from 0)";
    }

    private static Element only(PlyHeader header, String name) {
        List<Element> found =
                header.elements().stream().filter(e -> e.name().equals(name)).toList();
        require(found.size() == 1, "a mesh needs one element '%s', but the header has %s", name, found.size());
        return found.getFirst();
    }

    private void startBody(Format format) {
        if (format != Format.ASCII) {
            tokens.nextLine();
            binary = ByteBuffer.wrap(bytes)
                    .position(tokens.position())
                    .order(format == Format.BINARY_BIG_ENDIAN ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        }
    }

    /** Single numbers go to {@code row}, the list at {@code cornerList} to the faces, and other lists nowhere. */
    private void readItem(Element element, double[] row, int cornerList, int vertexCount) {
        for (int i = 0; i < row.length; i++) {
            Property property = element.properties().get(i);
            PlyHeader.Type lengthType = property.lengthType();
            if (lengthType == null) {
                row[i] = next(property.type());
                continue;
            }
            for (int left = whole(next(lengthType)); left > 0; left--) {
                double value = next(property.type());
                if (i == cornerList) {
                    fans.addCorner(vertex(whole(value), vertexCount));
                }
            }
            if (i == cornerList) {
                fans.endPolygon();
            }
        }
    }

    private static int whole(double value) {
        if (value < 0 || value != (int) value) {
            throw new InputException("expected a list's length or a vertex's number, but found " + value);
        }
        return (int) value;
    }

    private static int vertex(int index, int count) {
        if (index >= count) {
            throw new InputException("a face uses vertex " + index + ", but there are " + count + " (counting from 0)");
        }
        return index;
    }

    private double next(PlyHeader.Type type) {
        if (binary == null) {
            if (!tokens.hasNext()) {
                throw new InputException(TRUNCATED);
            }
            return tokens.number();
        }
        try {
            return type.read(binary);
        } catch (BufferUnderflowException e) {
            throw new InputException(TRUNCATED, e);
        }
    }

    /** Some writers end binary data with a line break. */
    private boolean hasMore() {
        return binary == null
                ? tokens.hasNext()
                : new Tokens(Arrays.copyOfRange(bytes, binary.position(), bytes.length)).hasNext();
    }

    /** The values of some of the vertices' properties; there are no columns if the file lacks them. */
    private record Attribute(int[] columns, Words values) {
        static Attribute find(Element vertices, String... spellings) {
            for (String names : spellings) {
                int[] columns = Arrays.stream(names.split(" "))
                        .mapToInt(name -> vertices.indexOf(name, false))
                        .toArray();
                if (Arrays.stream(columns).allMatch(column -> column >= 0)) {
                    return new Attribute(columns, new Words());
                }
            }
            return new Attribute(new int[0], new Words());
        }

        boolean isPresent() {
            return columns.length > 0;
        }

        double[] of(double[] row) {
            return new double[] {row[columns[0]], row[columns[1]], row[columns[2]]};
        }

        void add(double[] row) {
            for (int column : columns) {
                values.addFloat((float) row[column]);
            }
        }

        void addFinite(double[] row, String name) {
            for (int column : columns) {
                values.addFinite(row[column], name);
            }
        }

        float @Nullable [] orNull() {
            return isPresent() ? values.toFloats() : null;
        }
    }
}
