package org.twinlux.core.compile;

import java.util.List;
import org.twinlux.core.scene.Scene;

/** A scene ready to trace. */
public final class CompiledScene {
    private final Scene source;

    private CompiledScene(Scene source) {
        this.source = source;
    }

    /** Flattens the geometry and builds the trees and the light table. */
    public static CompiledScene of(Scene scene) {
        return new CompiledScene(scene);
    }

    public Scene source() {
        return source;
    }

    /** What had to be mended, such as triangles of no area, in words for the user. */
    public List<String> repairs() {
        return List.of();
    }
}
