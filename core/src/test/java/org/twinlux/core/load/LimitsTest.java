package org.twinlux.core.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Small files that would grow without bound are refused. */
class LimitsTest extends SceneFiles {
    @Test
    void includesThatDouble() {
        for (int level = 0; level < 15; level++) {
            write(
                    level + ".xml",
                    document("3.0.0", ("<include filename='" + (level + 1) + ".xml'/>").repeat(level < 14 ? 9 : 0)));
        }
        assertThat(complaint(() -> xml("<include filename='0.xml'/>"))).contains("may include 4096 files");
    }

    @Test
    void materialsTexturesAndVariablesThatDouble() {
        assertThat(complaint(() -> yaml(
                        doubling("materials", "{type: diffuse}", "{type: blend, weight: 0.5, first: @, second: @}"))))
                .contains("1024 others");
        assertThat(complaint(() -> yaml(doubling("textures", "0.5", "{type: checkerboard, color0: @, color1: @}"))))
                .contains("1024 kinds");
        assertThat(complaint(() -> yaml(doubling("variables", "x", "${@}${@}"))))
                .contains("expand to over");
    }

    @Test
    void deepNesting() {
        assertThat(complaint(() -> xml("<bsdf>".repeat(9999))))
                .startsWith("scene.xml:2: ")
                .contains("nested");
        assertThat(complaint(() -> load("a.gltf", "{\"extras\": " + "[".repeat(9999), Map.of())))
                .startsWith("a.gltf:1: ")
                .contains("nesting");
    }

    private static String doubling(String section, String first, String next) {
        return section + ":\n  n0: " + first
                + IntStream.range(1, 60)
                        .mapToObj(i -> "\n  n" + i + ": " + next.replace("@", "n" + (i - 1)))
                        .collect(Collectors.joining());
    }
}
