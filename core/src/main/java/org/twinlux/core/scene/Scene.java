package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import java.util.List;

/**
 * Everything that one image depends on, and the settings that the scene's author suggests.
 *
 * @param lights those that are not attached to a shape
 * @param maxDepth 1 shows emitters, 2 is direct light, -1 is unlimited
 */
public record Scene(
        Camera camera,
        Film film,
        int maxDepth,
        int samplesPerPixel,
        List<Shape> shapes,
        List<Instance> instances,
        List<Light> lights) {
    public Scene {
        shapes = List.copyOf(shapes);
        instances = List.copyOf(instances);
        lights = List.copyOf(lights);
        require(maxDepth >= -1, "the maximum depth must be -1 (unlimited) or more, not %d", maxDepth);
        require(samplesPerPixel >= 1, "the sample count must be at least 1, not %d", samplesPerPixel);
        require(
                lights.stream().filter(Light.Sky.class::isInstance).count() <= 1,
                "a scene can have only one constant or environment light");
    }
}
