package org.twinlux.core.path;

import static org.twinlux.core.InputException.require;

import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.SteppedRun;
import org.twinlux.core.scene.Film;

/** The bookkeeping of a run whose step adds one camera path to every pixel. A twin supplies the tracing and the sums. */
public abstract class PathRun extends SteppedRun {
    protected PathRun(Job job, PathParameters paths) {
        super(job);
        require(
                paths.direct() != PathParameters.Direct.RESTIR,
                "direct=restir reuses samples between frames, so only the method realtime has it");
    }

    /** Rays from the camera, after a bounce or a mask, and towards a light. */
    public static Cost cameraRays(long primary, long bounce, long shadow) {
        return Cost.ofRays("primary", primary)
                .plus(Cost.ofRays("bounce", bounce))
                .plus(Cost.ofRays("shadow", shadow));
    }

    protected abstract PixelSums sums();

    /** Sums that need hold no more than the colour. */
    protected PixelSums colorSums() {
        return sums();
    }

    /** The number of a pixel, once it and the sample are known to exist. */
    protected final int pixelOfSample(int x, int y, int step) {
        Film film = job().film();
        require(
                x >= 0 && x < film.width() && y >= 0 && y < film.height(),
                "pixel %d,%d lies outside the %dx%d image",
                x,
                y,
                film.width(),
                film.height());
        require(step >= 0 && step < Integer.MAX_VALUE, "there is no sample %d", step);
        return y * film.width() + x;
    }

    @Override
    public final Layers layers() {
        return sums().layers(steps());
    }

    @Override
    public final Image color() {
        return colorSums().color(steps());
    }

    @Override
    public final NonFinite nonFinite() {
        return sums().nonFinite();
    }
}
