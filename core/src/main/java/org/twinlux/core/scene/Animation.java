package org.twinlux.core.scene;

/**
 * A scene as a function of the frame number. The camera, shapes, instances and lights may move, and lights may change
 * their colour, but every frame has the same ones in the same order.
 */
@FunctionalInterface
public interface Animation {
    Animation STILL = (rest, _) -> rest;

    /** The scene at rest, as it stands in this frame. Equal arguments must give equal scenes. */
    Scene at(Scene rest, int frame);
}
