package org.twinlux.core.mesh;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.twinlux.core.InputException;
import org.twinlux.core.scene.Mesh;

class ObjReaderTest {
    private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1.5 0\n";
    private static final String QUAD = CORNERS + "f 1 2 3 4\n";

    @TempDir
    Path folder;

    static Stream<String> spellingsOfAQuad() {
        return Stream.of(
                QUAD,
                "\uFEFF" + QUAD.replace("\n", "\r\n"),
                QUAD.replace('\n', '\r'),
                QUAD.strip(),
                QUAD.replace(" ", " \t").replace("\n", " # note\n\n  "),
                QUAD.replace("1.5", "+15E-1").replace("2 3", "2 \\\n3"),
                CORNERS.replace("\n", " 0.2 0.3 0.4\n") + "f -4 -3 -2 -1",
                CORNERS + "vn 0 0 1\nvt 0 0\nf 1// 2// 3/ 4",
                "mtllib no such.mtl\no a\n" + CORNERS + "g b\nusemtl c\ns off\nf 1 2 3\ng d\nf 1 3 4\nl 1 2\n");
    }

    @ParameterizedTest
    @MethodSource("spellingsOfAQuad")
    void everySpellingGivesTheSameMesh(String text) throws IOException {
        Mesh mesh = read(text, true);
        assertThat(mesh.positions()).containsExactly(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1.5f, 0);
        assertThat(mesh.indices()).containsExactly(0, 1, 2, 0, 2, 3);
        assertThat(mesh.normals()).isNull();
        assertThat(mesh.uvs()).isNull();
        assertThat(mesh.flat()).isFalse();
    }

    @Test
    void cornersShareAVertexOnlyIfAllTheirIndicesAreEqual() throws IOException {
        Mesh mesh = read(CORNERS + "v 0 0 0\nvt 0 0\nvt 0 0\nf 1/1 2/1 3/1\nf 1/2 -4/-2 5/1\nf 1/1 1/2 3", true);
        assertThat(mesh.indices()).containsExactly(0, 1, 2, 3, 1, 4, 0, 3, 5);
    }

    @Test
    void attributesFollowTheirCorners() throws IOException {
        String text = CORNERS + "vt 0.5 0.25 0\nvt 0.75\nvn nan 0 0\nf 1/1/2 2//1 3/2\nvn 0 0 2\n";
        assertThat(read(text, false).normals()).isEqualTo(new float[] {0, 0, 2, Float.NaN, 0, 0, 0, 0, 0});
        assertThat(read(text, false).uvs()).containsExactly(0.5f, 0.25f, 0, 0, 0.75f, 0);
        assertThat(read(text, true).uvs()).startsWith(0.5f, 0.75f).endsWith(0.75f, 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "v 0 nan 0|a position must be a finite float",
                "v 0 1e39 0|a position must be a finite float",
                "vt inf 0|a texture coordinate must be",
                "v 0,5 0 0|decimal point",
                "v 0\u00A00 0|'0<U+00A0>0' is not a number",
                "v 0 0|a number is expected",
                "v 0 0 0 f 1 2 3|'f' is not a number",
                "f 1 2 5|position 5, but 4 are defined",
                "f 0 1 2|position 0",
                "f 1 2 -5|position -5",
                "f 1//1 2//1 3//1|normal 1, but 0 are defined",
                "f 1 2 3.5|'3.5'",
                "f 1 2 99999999999|'99999999999'",
                "f 1 2|three corners",
                "surf 0 1 0 1|unknown OBJ statement 'surf'"
            })
    void errorsNameTheFileTheLineAndTheCause(String line, String cause) {
        assertThatThrownBy(() -> read(QUAD.replace("\n", "\r\n") + line + "\nf 1 2 3\n", true))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("mesh.obj:6: ", cause);
    }

    @Test
    void whatIsNoMeshIsRefused() throws IOException {
        assertThatThrownBy(() -> read(CORNERS, true)).hasMessageEndingWith("mesh.obj: the mesh has no faces");
        Path wide = Files.writeString(folder.resolve("wide.obj"), QUAD, UTF_16);
        assertThatThrownBy(() -> MeshFiles.obj(wide, true)).hasMessageContaining("UTF-16");
    }

    private Mesh read(String text, boolean flipV) throws IOException {
        return MeshFiles.obj(Files.writeString(folder.resolve("mesh.obj"), text), flipV);
    }
}
