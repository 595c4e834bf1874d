package org.twinlux.core.compile;

import java.util.stream.IntStream;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;

/**
 * A camera and a film together. The point (x, y) of the film, in pixels from its top left corner, looks along
 * (left - x pitch, top - y pitch, 1) in the camera's frame.
 *
 * @param filter the filter's weight over even steps from {@code -filterRadius} to {@code filterRadius}
 */
public record View(
        int width,
        int height,
        Affine frame,
        float left,
        float top,
        float pitch,
        float apertureRadius,
        float focusDistance,
        float nearClip,
        float farClip,
        float filterRadius,
        Cdf filter) {
    private static final int FILTER_STEPS = 256;

    static View of(Camera camera, Film film, Space space) {
        double pitch = 2 * camera.halfWidth(film) / film.width();
        Filter filter = film.filter();
        int steps = filter instanceof Filter.Box ? 1 : FILTER_STEPS;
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
                (float) camera.apertureRadius(),
                (float) camera.focusDistance(),
                (float) camera.nearClip(),
                (float) Math.min(camera.farClip(), 1e30),
                (float) filter.radius(),
                Cdf.of(weights));
    }
}
