package org.twinlux.core.path;

import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.Replayable;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;

/** The bookkeeping of a path tracer's run. A twin supplies the tracing and the storage of its sums. */
public abstract class PathRun implements Run, Replayable {
    private static final int STATE_VERSION = 1;
    private static final int HEADER_BYTES = 48;

    private final Job job;
    private Seed seed;
    private int steps;
    private Work work = Work.NONE;

    /** Time spent, and rays traced from the camera, after a bounce or a mask, and towards a light. */
    public record Work(double seconds, long primary, long bounce, long shadow) {
        public static final Work NONE = new Work(0, 0, 0, 0);

        public Work plus(Work other) {
            return new Work(
                    seconds + other.seconds, primary + other.primary, bounce + other.bounce, shadow + other.shadow);
        }
    }

    protected PathRun(Job job) {
        this.job = job;
        seed = job.seed();
    }

    /** Adds the samples from {@code start} up to {@code end} to every pixel. */
    protected abstract Work trace(Seed seed, int start, int end);

    /** Traces one sample aside, and returns its {@link PathEntry} records. */
    protected abstract int[] log(Seed seed, int pixel, int sample);

    protected abstract PixelSums sums();

    protected abstract void clearSums();

    /** The size of the sums as they are stored, which {@link #saveSums} writes and {@link #restoreSums} reads. */
    protected abstract long storedBytes();

    protected abstract void saveSums(ByteBuffer to);

    protected abstract void restoreSums(ByteBuffer from);

    @Override
    public final void advance(int more) {
        long end = (long) job.firstStep() + steps + more;
        require(more >= 0 && end <= Integer.MAX_VALUE, "a pixel can take up to %d samples", Integer.MAX_VALUE);
        if (more > 0) {
            work = work.plus(trace(seed, job.firstStep() + steps, (int) end));
            steps += more;
        }
    }

    @Override
    public final List<Fact> replay(int x, int y, int step) {
        Film film = job.film();
        require(
                x >= 0 && x < film.width() && y >= 0 && y < film.height(),
                "pixel %d,%d lies outside the %dx%d image",
                x,
                y,
                film.width(),
                film.height());
        require(step >= 0 && step < Integer.MAX_VALUE, "there is no sample %d", step);
        return PathEntry.decode(log(seed, y * film.width() + x, step), job.scene());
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
        Map<String, Long> rays = new LinkedHashMap<>();
        rays.put("primary", work.primary());
        rays.put("bounce", work.bounce());
        rays.put("shadow", work.shadow());
        return new Cost(Map.of("trace", work.seconds()), rays);
    }

    @Override
    public final void restart(Seed newSeed) {
        seed = newSeed;
        steps = 0;
        work = Work.NONE;
        clearSums();
    }

    @Override
    public final byte[] save() {
        ByteBuffer state = ByteBuffer.allocate(Math.toIntExact(HEADER_BYTES + storedBytes()));
        state.putInt(STATE_VERSION).putInt(seed.key()).putInt(job.firstStep()).putInt(steps);
        state.putDouble(work.seconds())
                .putLong(work.primary())
                .putLong(work.bounce())
                .putLong(work.shadow());
        saveSums(state);
        return state.array();
    }

    @Override
    public final void restore(byte[] bytes) {
        ByteBuffer state = ByteBuffer.wrap(bytes);
        require(
                bytes.length == HEADER_BYTES + storedBytes()
                        && Arrays.equals(
                                new int[] {state.getInt(), state.getInt(), state.getInt()},
                                new int[] {STATE_VERSION, seed.key(), job.firstStep()}),
                "the saved state is from another version, seed, image size or device");
        steps = state.getInt();
        work = new Work(state.getDouble(), state.getLong(), state.getLong(), state.getLong());
        restoreSums(state);
    }
}
