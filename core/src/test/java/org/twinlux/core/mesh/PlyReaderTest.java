package org.twinlux.core.mesh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.InputException;
import org.twinlux.core.scene.Mesh;

class PlyReaderTest {
    private static final String QUAD = """
            ply
            format ascii 1.0
            comment a quad
            element vertex 4
            property float x
            property float y
            property float z
            property float u
            property float v
            element face 1
            property list uchar int vertex_indices
            end_header
            0 0 0 0 0
            1 0 0 1 0
            1 1 0 1 0.25
            0 1.5 0 0 1
            4 0 1 2 3
            """;

    private static final String MIXED_HEADER = """
            ply
            format binary_ORDER_endian 1.0
            element material 1
            property list ushort double weights
            element face 1
            property uchar flags
            property list uint8 uint32 vertex_index
            property list char float texcoord
            element vertex 3
            property double z
            property uchar red
            property short x
            property float32 y
            property char nz
            property ushort ny
            property int nx
            end_header
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"u, v", "s, t", "texture_u, texture_v"})
    void textWithAnyNamesOfUv(String u, String v) throws IOException {
        String text = QUAD.replace("float u", "float " + u).replace("float v", "float " + v);
        Mesh mesh = read("\357\273\277" + text.replace("\n", "\r\n"), false);
        assertThat(mesh.positions()).containsExactly(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1.5f, 0);
        assertThat(mesh.indices()).containsExactly(0, 1, 2, 0, 2, 3);
        assertThat(mesh.uvs()).containsExactly(0, 0, 1, 0, 1, 0.25f, 0, 1);
        assertThat(mesh.normals()).isNull();
        assertThat(read(text, true).uvs()).containsExactly(0, 1, 1, 1, 1, 0.75f, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"little", "big"})
    void binaryWithAnyOrderAndTypes(String order) throws IOException {
        Mesh mesh = read(mixed(order), false);
        assertThat(mesh.positions()).containsExactly(0, 0.5f, 0, -1, 0.5f, 0.25f, -2, 0.5f, 0.5f);
        assertThat(mesh.normals()).startsWith(-7, 40000, -1);
        assertThat(mesh.indices()).containsExactly(2, 0, 1);
        assertThat(mesh.uvs()).isNull();
    }

    @Test
    void binaryErrorsNameTheItem() {
        String whole = mixed("big");
        assertThatThrownBy(() -> read(whole.substring(0, whole.length() - 1), false))
                .hasMessageContainingAll("mesh.ply, vertex 2", "truncated");
        assertThatThrownBy(() -> read(whole + "more", false)).hasMessageContaining("more than its header");
    }

    @ParameterizedTest
    @CsvSource({
        "1.5, NaN, ':16: a position must be a finite float'",
        "2 3, 2 4, ':17: a face uses vertex 4'",
        "2 3, 2 -1, ':17: expected'",
        "4 0 1 2 3, 2 0 1, ':17: a face needs three corners'",
        "face 1, face 2000000000, truncated",
        "4 0 1, 3 0 1, more than its header",
        "float z, flaot z, ':7: unknown PLY type'",
        "float z, float w, 'x, y and z'",
        "ascii, binary, ':2: unknown PLY format'",
        "element face, element edge, one element 'face'",
        "ply, solid, not a PLY file"
    })
    void errorsNameThePlaceAndTheCause(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(QUAD.replace(right, wrong), false))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("mesh.ply", message);
    }

    /** In little-endian order the data starts with the byte of a line break. */
    private static String mixed(String order) {
        ByteBuffer body = ByteBuffer.allocate(256);
        body.order(order.equals("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        body.putShort((short) '\n').put(new byte['\n' * Double.BYTES]);
        body.put((byte) 9).put((byte) 3).putInt(2).putInt(0).putInt(1);
        body.put((byte) 1).putFloat(8);
        for (int i = 0; i < 3; i++) {
            body.putDouble(i / 4.0).put((byte) 200).putShort((short) -i).putFloat(0.5f);
            body.put((byte) -1).putShort((short) 40000).putInt(-7);
        }
        return MIXED_HEADER.replace("ORDER", order) + ISO_8859_1.decode(body.flip());
    }

    private Mesh read(String bytes, boolean flipV) throws IOException {
        return MeshFiles.ply(Files.writeString(folder.resolve("mesh.ply"), bytes, ISO_8859_1), flipV);
    }
}
