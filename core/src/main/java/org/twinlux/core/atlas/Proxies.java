package org.twinlux.core.atlas;

import java.util.stream.Stream;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;

/** The simpler meshes that are baked in place of a scene's own. */
public final class Proxies {
    private Proxies() {}

    /** With every proxy in its shape's place; this very object if there are none. */
    public static Scene of(Scene scene) {
        Stream<Shape> grouped = scene.instances().stream().flatMap(instance -> instance.group().shapes().stream());
        if (Stream.concat(scene.shapes().stream(), grouped)
                .allMatch(shape -> shape.baking().proxy() == null)) {
            return scene;
        }
        return scene.withShapes(shape -> {
            Mesh proxy = shape.baking().proxy();
            return proxy == null ? shape : shape.withGeometry(proxy);
        });
    }
}
