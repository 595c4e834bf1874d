package org.twinlux.core.load;

import java.nio.file.Path;
import java.util.Map;
import org.twinlux.core.scene.Scene;

/** Finds a scene by file or by built-in name. */
public final class Scenes {
    private Scenes() {}

    /**
     * @param scene a built-in name, or a path relative to {@code folder}
     * @param variables values for the file's {@code $variables}
     */
    public static Scene load(String scene, Path folder, Map<String, String> variables) {
        throw new UnsupportedOperationException();
    }

    /** The built-in scenes' names, each with a line about it. */
    public static Map<String, String> builtIn() {
        throw new UnsupportedOperationException();
    }
}
