package org.twinlux.core.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.InputException;
import org.twinlux.core.scene.Mesh;

class SerializedReaderTest {
    private static final int BARE_FLOATS = 0x1000;
    private static final int DOUBLES_WITH_ALL_ATTRIBUTES = 0x200B;
    private static final int FACETED_WITH_NORMALS = 0x1011;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {3, 4})
    void eachShapeHasItsOwnLayout(int version) throws IOException {
        byte[] file = triangles(version, 3, BARE_FLOATS, DOUBLES_WITH_ALL_ATTRIBUTES, FACETED_WITH_NORMALS);
        Mesh bare = read(file, 0);
        assertThat(bare.positions()).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8);
        assertThat(bare.normals()).isNull();
        assertThat(bare.uvs()).isNull();
        Mesh full = read(file, 1);
        assertThat(full.normals()).containsExactly(9, 10, 11, 12, 13, 14, 15, 16, 17);
        assertThat(full.uvs()).containsExactly(18, 19, 20, 21, 22, 23);
        assertThat(full.indices()).containsExactly(2, 0, 1);
        assertThat(full.flat()).isFalse();
        assertThat(read(file, 2).flat()).isTrue();
        assertThat(read(file, 2).normals()).isNull();
    }

    @Test
    void errorsNameTheFileAndTheCause() {
        byte[] file = triangles(4, 3, BARE_FLOATS, BARE_FLOATS);
        assertRefused(file, 2, "no shape 2, only 0 to 1");
        assertRefused(file, -1, "no shape -1");
        assertRefused(Arrays.copyOf(file, 20), 0, "truncated");
        assertRefused(Arrays.copyOf(file, 20), 1, "truncated");
        assertRefused(triangles(5, 3, BARE_FLOATS), 0, "version 5");
        assertRefused(triangles(4, 1L << 40, BARE_FLOATS), 0, "claims 1099511627776 vertices");
        assertRefused("v 0 0 0".getBytes(UTF_8), 0, "not a mesh in Mitsuba's serialized format");
    }

    /** One triangle for each set of flags, whose numbers count up from 0. */
    private static byte[] triangles(int version, long claimedVertices, int... shapes) {
        ByteBuffer file = buffer();
        ByteBuffer table = buffer();
        for (int flags : shapes) {
            table = version == 3 ? table.putInt(file.position()) : table.putLong(file.position());
            ByteBuffer shape = buffer().putInt(flags).put((version == 3 ? "" : "name\0").getBytes(UTF_8));
            shape.putLong(claimedVertices).putLong(1);
            int numbers = 9 * (1 + Integer.bitCount(flags & 0x9)) + 6 * Integer.bitCount(flags & 0x2);
            for (int i = 0; i < numbers; i++) {
                shape = (flags & 0x2000) != 0 ? shape.putDouble(i) : shape.putFloat((float) i);
            }
            try (Deflater deflater = new Deflater()) {
                deflater.setInput(shape.putInt(2).putInt(0).putInt(1).flip());
                deflater.finish();
                deflater.deflate(file.putShort((short) 0x041C).putShort((short) version));
            }
        }
        byte[] bytes = new byte[file.put(table.flip()).putInt(shapes.length).position()];
        file.get(0, bytes);
        return bytes;
    }

    private static ByteBuffer buffer() {
        return ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void assertRefused(byte[] file, int shape, String cause) {
        assertThatThrownBy(() -> read(file, shape))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("mesh.serialized: ", cause);
    }

    private Mesh read(byte[] file, int shape) throws IOException {
        return MeshFiles.serialized(Files.write(folder.resolve("mesh.serialized"), file), shape);
    }
}
