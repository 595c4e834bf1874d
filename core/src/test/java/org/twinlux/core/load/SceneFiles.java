package org.twinlux.core.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.joml.Vector3dc;
import org.junit.jupiter.api.io.TempDir;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Scene;

/** Writes scenes into a scratch folder and loads them. */
abstract class SceneFiles {
    static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0.25\nvn 0 0 1\nf 1/1/1 2/1/1 3/1/1\n";

    @TempDir
    Path folder;

    void write(String name, String text) {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    void write(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.write(folder.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A PNG of two by two texels whose linear value is near 0.2. */
    void writeGrey(String name) throws IOException {
        Files.write(folder.resolve(name), ImageFiles.png(new Image(2, 2, 1, new float[] {0.2f, 0.2f, 0.2f, 0.2f})));
    }

    Scene load(String name, String text, Map<String, String> variables) {
        write(name, text);
        return Scenes.load(name, folder, variables);
    }

    /** The body starts on line 2. */
    Scene xml(String body) {
        return load("scene.xml", document("3.0.0", body), Map.of());
    }

    Scene oldXml(String body) {
        return load("scene.xml", document("0.5.0", body), Map.of());
    }

    Scene yaml(String text) {
        return load("scene.yaml", text, Map.of());
    }

    static String document(String version, String body) {
        return "<scene version='" + version + "'>\n" + body + "\n</scene>";
    }

    /** The message of the error, with the scratch folder left out. */
    String complaint(Runnable loading) {
        InputException error = catchThrowableOfType(InputException.class, loading::run);
        assertThat(error).as("an error").isNotNull();
        return error.getMessage().replace(folder + folder.getFileSystem().getSeparator(), "");
    }

    static void assertNear(Vector3dc v, double... expected) {
        assertThat(new double[] {v.x(), v.y(), v.z()}).containsExactly(expected, within(1e-6));
    }

    static void assertNear(Vec3 v, double tolerance, double... expected) {
        assertThat(new double[] {v.x(), v.y(), v.z()}).containsExactly(expected, within(tolerance));
    }
}
