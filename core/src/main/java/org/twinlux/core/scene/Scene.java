package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.twinlux.core.InputException;

/**
 * Everything that one image depends on, and the settings that the scene's author suggests.
 *
 * @param lights those that are not attached to a shape
 * @param maxDepth 1 shows emitters, 2 is direct light, -1 is unlimited
 * @param animation gives the other frames; a scene that has just been loaded stands at frame 0
 */
public record Scene(
        Camera camera,
        Film film,
        int maxDepth,
        int samplesPerPixel,
        List<Shape> shapes,
        List<Instance> instances,
        List<Light> lights,
        Animation animation,
        Origin origin) {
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

    /** A scene that stands still. */
    public Scene(
            Camera camera,
            Film film,
            int maxDepth,
            int samplesPerPixel,
            List<Shape> shapes,
            List<Instance> instances,
            List<Light> lights) {
        this(camera, film, maxDepth, samplesPerPixel, shapes, instances, lights, Animation.STILL, Origin.NONE);
    }

    /** With this animation, at its frame 0. */
    public Scene animated(Animation animation) {
        return with(animation, origin).at(0);
    }

    /** As it stands in a frame, whichever it stands in now. It keeps its animation. */
    public Scene at(int frame) {
        require(frame >= 0, "frames count from 0, so there is no frame %d", frame);
        try {
            return animation.tracks().isEmpty() ? this : posed(Math.min(frame, animation.frames() - 1));
        } catch (InputException e) {
            throw new InputException("in frame " + frame + ", " + e.getMessage(), e);
        }
    }

    /** One frame as a scene that stands still. Frames that look alike have the same {@link ContentHash}. */
    public Scene frozenAt(int frame) {
        int shown = animation.equals(Animation.STILL) ? origin.frame() : Math.min(frame, animation.frames() - 1);
        return at(frame).with(Animation.STILL, new Origin(origin.file(), origin.variables(), shown, origin.notes()));
    }

    public Scene seenBy(Camera other, Film otherFilm) {
        return with(other, otherFilm, maxDepth, samplesPerPixel, shapes, instances, lights);
    }

    public Scene from(Origin other) {
        return with(animation, other);
    }

    /** Other contents and settings, with this scene's animation and origin. */
    public Scene with(
            Camera camera,
            Film film,
            int maxDepth,
            int samples,
            List<Shape> shapes,
            List<Instance> instances,
            List<Light> lights) {
        return new Scene(camera, film, maxDepth, samples, shapes, instances, lights, animation, origin);
    }

    /** With every shape changed, also within groups, which stay shared among their instances. */
    public Scene withShapes(UnaryOperator<Shape> change) {
        IdentityHashMap<Instance.Group, Instance.Group> groups = new IdentityHashMap<>();
        List<Instance> changed = instances.stream()
                .map(instance -> new Instance(
                        groups.computeIfAbsent(
                                instance.group(),
                                group -> new Instance.Group(
                                        group.shapes().stream().map(change).toList())),
                        instance.toWorld()))
                .toList();
        return with(
                camera,
                film,
                maxDepth,
                samplesPerPixel,
                shapes.stream().map(change).toList(),
                changed,
                lights);
    }

    private Scene with(Animation animation, Origin origin) {
        return new Scene(camera, film, maxDepth, samplesPerPixel, shapes, instances, lights, animation, origin);
    }

    private Scene posed(int frame) {
        Camera newCamera = camera;
        List<Shape> newShapes = new ArrayList<>(shapes);
        List<Instance> newInstances = new ArrayList<>(instances);
        List<Light> newLights = new ArrayList<>(lights);
        for (Track track : animation.tracks()) {
            int i = track.index();
            switch (track.kind()) {
                case CAMERA -> newCamera = track.pose(newCamera, frame);
                case SHAPE -> newShapes.set(i, track.pose(newShapes.get(i), frame));
                case INSTANCE -> newInstances.set(i, track.pose(newInstances.get(i), frame));
                case LIGHT -> newLights.set(i, track.pose(newLights.get(i), frame));
            }
        }
        return with(newCamera, film, maxDepth, samplesPerPixel, newShapes, newInstances, newLights);
    }
}
