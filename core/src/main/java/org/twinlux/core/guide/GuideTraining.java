package org.twinlux.core.guide;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.ByteBuffer;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;

/**
 * The schedule by which a guide learns, in rounds of paths that add nothing to the image. So the guide of a still image
 * is a function of the seed and the step alone, and is independent of every sample that it guides.
 */
public final class GuideTraining {
    private static final int FIRST_ROUND = 1 << 12;
    private static final int LARGEST_ROUND = 1 << 20;

    /** Each round has this share of all the paths before it. */
    private static final double GROWTH = 0.2;

    /** A still image's guide gains little from more paths than this, unless more are asked for at the start. */
    private static final long ENOUGH = 1L << 24;

    private static final int STREAM = 0x67756964;

    private final GuideParameters parameters;
    private final Film film;
    private GuideTree tree;
    private GuideField field;
    private int rounds;
    private long paths;

    /** A twin's part in a round. */
    @FunctionalInterface
    public interface Tracing {
        /** Traces paths that the field guides, sums them into a {@link Tally} for each cell, and returns their rays. */
        long trace(GuideField field, Seed seed, int paths, long[] tallies);
    }

    public GuideTraining(CompiledScene scene, Film film, GuideParameters parameters) {
        this.parameters = parameters;
        this.film = film;
        tree = GuideTree.untrained(scene);
        field = tree.field(parameters);
    }

    public GuideField field() {
        return field;
    }

    /** Runs the rounds that come before a step of a still image. */
    @CanIgnoreReturnValue
    public Cost reach(int step, Seed seed, Tracing tracing) {
        Cost cost = Cost.NONE;
        while (step >= nextStep()) {
            cost = cost.plus(round(seed, nextSize(), tracing));
        }
        return cost;
    }

    /** The step of a still image before which the next round comes. */
    public int nextStep() {
        if (paths < parameters.guidingStart()) {
            return 0;
        }
        double steps = (paths - parameters.guidingStart() + 1) / (parameters.guidingRate() * film.pixels());
        return paths < ENOUGH ? (int) Math.ceil(steps) : Integer.MAX_VALUE;
    }

    /** Runs the rounds that come before a frame: those of the start, or else one. They never end, since light may move. */
    public Cost frame(Seed seed, Tracing tracing) {
        int size = (int) Math.min(Math.ceil(parameters.guidingRate() * film.pixels()), LARGEST_ROUND);
        return nextStep() == 0 ? reach(0, seed, tracing) : size > 0 ? round(seed, size, tracing) : Cost.NONE;
    }

    private int nextSize() {
        return Math.clamp((long) (GROWTH * paths), FIRST_ROUND, LARGEST_ROUND);
    }

    /** Its time is the wall clock's on either backend, since fitting and the transfers are the method's own work. */
    private Cost round(Seed seed, int size, Tracing tracing) {
        long began = System.nanoTime();
        long[] tallies = new long[Tally.STRIDE * field.cellCount()];
        long rays = tracing.trace(field, seed.derived(STREAM + rounds), size, tallies);
        tree = tree.fitted(tallies, size, parameters);
        field = tree.field(parameters);
        rounds++;
        paths += size;
        return Cost.since("guide", began).plus(Cost.ofRays("guide", rays));
    }

    public int bytes() {
        return Integer.BYTES + Long.BYTES + tree.bytes();
    }

    public void save(ByteBuffer to) {
        tree.save(to.putInt(rounds).putLong(paths));
    }

    public void restore(ByteBuffer from) {
        rounds = from.getInt();
        paths = from.getLong();
        tree = GuideTree.read(from);
        field = tree.field(parameters);
    }
}
