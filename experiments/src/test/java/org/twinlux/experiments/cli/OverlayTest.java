package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverlayTest {
    @Test
    void itHoldsWhatTheCacheRefusesInAFormThatVerifies(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("overlay.jar");
        Overlay.main(new String[] {file.toString()});
        try (FileSystem jar = FileSystems.newFileSystem(file)) {
            for (String name : List.of("picocli/CommandLine", "org/joml/Vector3d", "org/lwjgl/system/ffm/FFM")) {
                ClassModel model = ClassFile.of().parse(jar.getPath(name + ".class"));
                assertThat(model.majorVersion()).isGreaterThanOrEqualTo(ClassFile.JAVA_6_VERSION);
                assertThat(ClassFile.of().verify(model)).isEmpty();
            }
            assertThat(jar.getPath("org/lwjgl/Version.class")).doesNotExist();
        }
    }
}
