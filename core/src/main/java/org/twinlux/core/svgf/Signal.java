package org.twinlux.core.svgf;

/** The noisy parts of a frame. */
public enum Signal {
    DIRECT(FramePlane.DIRECT, FramePlane.ALBEDO),
    INDIRECT(FramePlane.INDIRECT, FramePlane.ALBEDO),
    SPECULAR(FramePlane.SPECULAR, FramePlane.SPECULAR_ALBEDO);

    private final FramePlane plane;
    private final FramePlane albedo;

    Signal(FramePlane plane, FramePlane albedo) {
        this.plane = plane;
        this.albedo = albedo;
    }

    public FramePlane plane() {
        return plane;
    }

    /** What composition multiplies it by. */
    public FramePlane albedo() {
        return albedo;
    }
}
