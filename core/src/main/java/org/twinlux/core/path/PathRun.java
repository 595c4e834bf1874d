package org.twinlux.core.path;

import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;

/** The bookkeeping of a run whose step adds one camera path to every pixel. A twin supplies the tracing and the sums. */
public abstract class PathRun implements Run {
    private static final int STATE_VERSION = 1;

    private final Job job;
    private Seed seed;
    private int steps;
    private Cost cost = Cost.NONE;

    protected PathRun(Job job, PathParameters paths) {
        require(
                paths.roulette() || paths.maxDepth() >= 0,
                "without roulette a path may never end: set max-depth as well");
        this.job = job;
        seed = job.seed();
    }

    /** Rays from the camera, after a bounce or a mask, and towards a light. */
    public static Cost cameraRays(long primary, long bounce, long shadow) {
        return Cost.ofRays("primary", primary)
                .plus(Cost.ofRays("bounce", bounce))
                .plus(Cost.ofRays("shadow", shadow));
    }

    /** Adds the samples from {@code start} up to {@code end} to every pixel. */
    protected abstract Cost trace(Seed seed, int start, int end);

    protected abstract PixelSums sums();

    protected abstract void clearSums();

    /** The size of the sums as they are stored, which {@link #saveSums} writes and {@link #restoreSums} reads. */
    protected abstract long storedBytes();

    protected abstract void saveSums(ByteBuffer to);

    protected abstract void restoreSums(ByteBuffer from);

    protected final Job job() {
        return job;
    }

    protected final Seed seed() {
        return seed;
    }

    /** The number of a pixel, once it and the sample are known to exist. */
    protected final int pixelOfSample(int x, int y, int step) {
        Film film = job.film();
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
    public final void advance(int more) {
        long end = (long) job.firstStep() + steps + more;
        require(more >= 0 && end <= Integer.MAX_VALUE, "a pixel can take up to %d samples", Integer.MAX_VALUE);
        if (more > 0) {
            cost = cost.plus(trace(seed, job.firstStep() + steps, (int) end));
            steps += more;
        }
    }

    @Override
    public final int steps() {
        return steps;
    }

    @Override
    public final Layers layers() {
        return sums().layers(steps);
    }

    @Override
    public final NonFinite nonFinite() {
        return sums().nonFinite();
    }

    @Override
    public final Cost cost() {
        return cost;
    }

    @Override
    public final void restart(Seed newSeed) {
        seed = newSeed;
        steps = 0;
        cost = Cost.NONE;
        clearSums();
    }

    @Override
    public final byte[] save() {
        byte[] header = header();
        byte[] spent = cost.toBytes();
        ByteBuffer state =
                ByteBuffer.allocate(Math.toIntExact(header.length + Integer.BYTES + spent.length + storedBytes()));
        saveSums(state.put(header).putInt(steps).put(spent));
        return state.array();
    }

    @Override
    public final void restore(byte[] bytes) {
        byte[] header = header();
        require(
                bytes.length > header.length + storedBytes()
                        && Arrays.equals(header, Arrays.copyOf(bytes, header.length)),
                "the saved state is from another version, seed, image size or device");
        ByteBuffer state = ByteBuffer.wrap(bytes).position(header.length);
        int savedSteps = state.getInt();
        Cost savedCost = Cost.read(state);
        require(state.remaining() == storedBytes(), "the saved state is cut short");
        restoreSums(state);
        steps = savedSteps;
        cost = savedCost;
    }

    private byte[] header() {
        return ByteBuffer.allocate(4 * Integer.BYTES + Long.BYTES)
                .putInt(STATE_VERSION)
                .putInt(seed.key())
                .putInt(job.firstStep())
                .putInt(job.film().width())
                .putLong(storedBytes())
                .array();
    }
}
