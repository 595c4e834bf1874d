package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

/**
 * A camera that looks along +z, with +y up and +x to the left. An aperture of 0 is a pinhole.
 *
 * @param fov the full angle of view along {@code fovAxis}, in degrees; if orthographic, the film's length
 * @param shiftX moves the principal point, as a share of the film's width; {@code shiftY} likewise
 */
public record Camera(
        Transform toWorld,
        double fov,
        FovAxis fovAxis,
        double apertureRadius,
        double focusDistance,
        double nearClip,
        double farClip,
        double shiftX,
        double shiftY,
        boolean orthographic) {
    public static final double DEFAULT_NEAR_CLIP = 1e-2;
    public static final double DEFAULT_FAR_CLIP = 1e4;

    public enum FovAxis {
        X,
        Y,
        DIAGONAL,
        SMALLER,
        LARGER
    }

    public Camera {
        if (orthographic) {
            require(fov > 0 && apertureRadius == 0, "an orthographic camera needs a positive size, and has no lens");
        } else {
            require(fov > 0 && fov < 180, "the field of view must lie between 0 and 180 degrees, not %s", fov);
        }
        require(apertureRadius >= 0, "the aperture radius must not be negative");
        require(focusDistance > 0, "the focus distance must be positive");
        require(nearClip >= 0 && nearClip < farClip, "the near clip must lie between 0 and the far clip");
        require(toWorld.determinant() != 0, "the camera's transform flattens space");
    }

    /** A perspective camera. */
    public Camera(
            Transform toWorld,
            double fov,
            FovAxis fovAxis,
            double apertureRadius,
            double focusDistance,
            double nearClip,
            double farClip,
            double shiftX,
            double shiftY) {
        this(toWorld, fov, fovAxis, apertureRadius, focusDistance, nearClip, farClip, shiftX, shiftY, false);
    }

    public static Camera orthographic(Transform toWorld, double size, FovAxis axis, double nearClip, double farClip) {
        return new Camera(toWorld, size, axis, 0, 1, nearClip, farClip, 0, 0, true);
    }

    public static Camera pinhole(Transform toWorld, double fov, FovAxis fovAxis) {
        return new Camera(toWorld, fov, fovAxis, 0, 1, DEFAULT_NEAR_CLIP, DEFAULT_FAR_CLIP, 0, 0);
    }

    Camera posed(Transform toWorld, double fov) {
        return new Camera(
                toWorld, fov, fovAxis, apertureRadius, focusDistance, nearClip, farClip, shiftX, shiftY, orthographic);
    }

    /** The same camera with everything in focus. */
    public Camera withoutLens() {
        return new Camera(toWorld, fov, fovAxis, 0, focusDistance, nearClip, farClip, shiftX, shiftY, orthographic);
    }

    /** Half the film's width, at distance 1. */
    public double halfWidth(Film film) {
        double along = switch (fovAxis) {
            case X -> film.width();
            case Y -> film.height();
            case DIAGONAL -> Math.hypot(film.width(), film.height());
            case SMALLER -> Math.min(film.width(), film.height());
            case LARGER -> Math.max(film.width(), film.height());
        };
        return (orthographic ? fov / 2 : Math.tan(Math.toRadians(fov / 2))) * film.width() / along;
    }
}
