package org.twinlux.core.compile;

import java.util.stream.IntStream;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;

/**
 * A camera and a film together. The point (x, y) of the film, in pixels from its top left corner, sees the points
 * ((left - x pitch) s, (top - y pitch) s, z) of the camera's frame, where s is {@link #spanAt} the depth z.
 *
 * @param divergence ds/dz: 1 in perspective, and 0 if the camera is orthographic
 * @param filter the filter's weight over even steps from {@code -filterRadius} to {@code filterRadius}
 */
public record View(
        int width,
        int height,
        Affine frame,
        float left,
        float top,
        float pitch,
        float divergence,
        float apertureRadius,
        float focusDistance,
        float nearClip,
        float farClip,
        float filterRadius,
        Cdf filter) {
    private static final int FILTER_STEPS = 256;

    public boolean orthographic() {
        return divergence == 0;
    }

    /** A pixel's width at this depth, over the pitch: the depth itself, or 1 if the camera is orthographic. */
    public float spanAt(float depth) {
        return orthographic() ? 1 : depth;
    }

    /** The same view with everything in focus. */
    public View withoutLens() {
        return new View(
                width,
                height,
                frame,
                left,
                top,
                pitch,
                divergence,
                0,
                focusDistance,
                nearClip,
                farClip,
                filterRadius,
                filter);
    }

    static View of(Camera camera, Film film, Space space) {
        double pitch = 2 * camera.halfWidth(film) / film.width();
        Filter filter = film.filter();
        int steps = filter instanceof Filter.Box || filter instanceof Filter.Point ? 1 : FILTER_STEPS;
        double[] weights = IntStream.range(0, steps)
                .mapToDouble(i -> filter.weight(((2 * i + 1.0) / steps - 1) * filter.radius()))
                .toArray();
        return new View(
                film.width(),
                film.height(),
                space.frame(camera.toWorld()),
                (float) (pitch * film.width() * (0.5 - camera.shiftX())),
                (float) (pitch * film.height() * (0.5 - camera.shiftY())),
                (float) pitch,
                camera.orthographic() ? 0 : 1,
                (float) camera.apertureRadius(),
                (float) camera.focusDistance(),
                (float) camera.nearClip(),
                (float) Math.min(camera.farClip(), 1e30),
                (float) filter.radius(),
                Cdf.of(weights));
    }
}
