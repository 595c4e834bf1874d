package org.twinlux.core.method;

import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.twinlux.core.InputException;

/** What every run keeps: its seed, its steps and their cost, and the envelope of its saved state. */
public abstract class SteppedRun implements Run {
    private static final int STATE_VERSION = 3;

    private final Job job;
    private Seed seed;
    private int steps;
    private Cost cost = Cost.NONE;

    protected SteppedRun(Job job) {
        this.job = job;
        seed = job.seed();
    }

    /** Takes the steps from {@code start} up to {@code end}, which count from the stream's beginning. */
    protected abstract Cost take(int start, int end);

    /** Forgets all steps. */
    protected abstract void clear();

    /** The size of what {@link #saveOwn} would write now. */
    protected abstract long ownBytes();

    protected abstract void saveOwn(ByteBuffer to);

    /** The buffer holds as many bytes as were saved, and {@link #steps} is already the saved number. */
    protected abstract void restoreOwn(ByteBuffer from);

    protected final Job job() {
        return job;
    }

    protected final Seed seed() {
        return seed;
    }

    /** For a state whose size never changes. */
    protected final void requireOwnBytes(ByteBuffer state) {
        require(state.remaining() == ownBytes(), "the saved state is from other settings, layers or another device");
    }

    @Override
    public final void advance(int more) {
        long end = (long) job.firstStep() + steps + more;
        require(more >= 0 && end <= Integer.MAX_VALUE, "a run can take up to %d steps", Integer.MAX_VALUE);
        if (more > 0) {
            cost = cost.plus(take(job.firstStep() + steps, (int) end));
            steps += more;
        }
    }

    @Override
    public final int steps() {
        return steps;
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
        clear();
    }

    @Override
    public final byte[] save() {
        byte[] header = header();
        byte[] spent = cost.toBytes();
        long size = header.length + 2L * Integer.BYTES + spent.length + ownBytes();
        require(size < Integer.MAX_VALUE, "the state of so large an image cannot be saved");
        ByteBuffer state = ByteBuffer.allocate((int) size);
        saveOwn(state.put(header).putInt((int) size).putInt(steps).put(spent));
        return state.array();
    }

    @Override
    public final void restore(byte[] bytes) {
        byte[] header = header();
        require(
                bytes.length > header.length + Integer.BYTES
                        && Arrays.equals(header, Arrays.copyOf(bytes, header.length)),
                "the saved state is from another version, seed or image size");
        ByteBuffer state = ByteBuffer.wrap(bytes).position(header.length);
        require(state.getInt() == bytes.length, "the saved state is cut short");
        int oldSteps = steps;
        steps = state.getInt();
        Cost savedCost = Cost.read(state);
        try {
            restoreOwn(state);
        } catch (InputException refused) {
            steps = oldSteps;
            throw refused;
        }
        cost = savedCost;
    }

    private byte[] header() {
        return ByteBuffer.allocate(5 * Integer.BYTES)
                .putInt(STATE_VERSION)
                .putInt(seed.key())
                .putInt(job.firstStep())
                .putInt(job.film().width())
                .putInt(job.film().height())
                .array();
    }
}
