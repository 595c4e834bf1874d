package org.twinlux.core.atlas;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.twinlux.core.scene.Instance;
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
        IdentityHashMap<Instance.Group, Instance.Group> groups = new IdentityHashMap<>();
        List<Instance> instances = scene.instances().stream()
                .map(instance -> new Instance(
                        groups.computeIfAbsent(instance.group(), group -> new Instance.Group(swap(group.shapes()))),
                        instance.toWorld()))
                .toList();
        return new Scene(
                scene.camera(),
                scene.film(),
                scene.maxDepth(),
                scene.samplesPerPixel(),
                swap(scene.shapes()),
                instances,
                scene.lights(),
                scene.animation(),
                scene.origin());
    }

    private static List<Shape> swap(List<Shape> shapes) {
        return shapes.stream()
                .map(shape -> {
                    Mesh proxy = shape.baking().proxy();
                    return proxy == null ? shape : shape.withGeometry(proxy);
                })
                .toList();
    }
}
