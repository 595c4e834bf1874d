package org.twinlux.experiments.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HashesTest {
    @Test
    void codeIsKnownByItsContentsAndNotItsPlace(@TempDir Path folder) throws IOException {
        Path shader = Files.createDirectories(folder.resolve("a/shaders")).resolve("path.comp");
        Files.writeString(shader, "1");
        String before = Hashes.ofTree(folder.resolve("a"));
        Path moved = Files.move(folder.resolve("a"), folder.resolve("b"));
        assertThat(Hashes.ofTree(moved)).isEqualTo(before);
        Files.writeString(moved.resolve("shaders/path.comp"), "2");
        assertThat(Hashes.ofTree(moved)).isNotEqualTo(before);
        assertThat(Hashes.ofCode(Hashes.class)).isNotEqualTo(Hashes.ofCode(Test.class));
    }
}
