package org.twinlux.core.scene;

/** An exact surface of radius 1 about the z axis. Phi is the angle from +x towards +y. */
public enum Quadric implements Geometry {
    /** Centred on the origin. UV is (phi / 2 pi, theta / pi). */
    SPHERE,
    /** In the plane z = 0, facing +z. UV is (r, phi / 2 pi). */
    DISK,
    /** From z = 0 to z = 1, with open ends. UV is (phi / 2 pi, z). */
    CYLINDER
}
