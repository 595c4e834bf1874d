package org.twinlux.cpu.guide;

import static org.twinlux.core.guide.GuideField.CELL_CENTER;
import static org.twinlux.core.guide.GuideField.CELL_INVERSE_SIZE;
import static org.twinlux.core.guide.GuideField.CELL_POWER;
import static org.twinlux.core.guide.GuideField.CELL_SCALE;
import static org.twinlux.core.guide.GuideField.CELL_STRIDE;
import static org.twinlux.core.guide.GuideField.DEEPEST;
import static org.twinlux.core.guide.GuideField.FREEDOM;
import static org.twinlux.core.guide.Tally.FARTHEST;
import static org.twinlux.core.path.Dimensions.LOBE;

import java.util.Objects;
import java.util.stream.Stream;
import org.twinlux.core.guide.GuideTraining;
import org.twinlux.core.guide.Tally;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Seed;
import org.twinlux.cpu.Workers;
import org.twinlux.cpu.path.Path;
import org.twinlux.cpu.path.PathSetup;
import org.twinlux.cpu.path.PathTracer;
import org.twinlux.cpu.path.Preparer;
import org.twinlux.cpu.path.TrainingPaths;
import org.twinlux.cpu.random.SampleStream;

/** One thread's training paths: the expectation step, which puts each bounce down to a component and tallies it. */
public final class GuideTrainer implements TrainingPaths.Trainer {
    /** A ray's point is kept within this factor of its lobe's own depth, since only its direction has to fit. */
    private static final float DEPTH_RANGE = 2;

    /** The sky is taken to be this many of the scene's radii away. */
    private static final float SKY_RADII = 4;

    private final PathTracer tracer;
    private final Guide guide;
    private final long[] shared;

    /** Its own, since threads would fight over the few cells that most paths visit. */
    private final long[] tallies;

    private final float skyDistance;
    private final Bounce[] bounces = Stream.generate(Bounce::new).limit(DEEPEST).toArray(Bounce[]::new);

    private static final class Bounce {
        final Var3 position = new Var3();
        final Var3 direction = new Var3();
        int cell;
        int component;
        float distance;

        /** What the path gathered between this bounce and the next that was recorded. */
        float gathered;
    }

    private GuideTrainer(PathSetup setup, long[] tallies) {
        tracer = new PathTracer(setup, Preparer.EXACT);
        guide = Objects.requireNonNull(tracer.guide);
        shared = tallies;
        this.tallies = new long[tallies.length];
        skyDistance = SKY_RADII * setup.scene().compiled().bounds().radius();
    }

    public static GuideTraining.Tracing tracing(PathSetup setup, Workers workers) {
        PathSetup plain = setup.forTraining(setup.parameters().maxDepth());
        return (field, seed, paths, tallies) -> {
            PathSetup guided = plain.guidedBy(field);
            return TrainingPaths.run(workers, seed, paths, () -> new GuideTrainer(guided, tallies));
        };
    }

    @Override
    public PathTracer tracer() {
        return tracer;
    }

    @Override
    public void train(Seed seed, int index, int paths) {
        Path path = tracer.path;
        int count = 0;
        boolean flying = false;
        float perPixel = 0;
        for (boolean alive = TrainingPaths.start(tracer, seed, index, paths); alive && path.depth <= DEEPEST; ) {
            int depth = path.depth;
            float throughput = path.throughput.get().luminance();
            guide.drawn = -1;
            guide.lights.group = -1;
            alive = tracer.extend();
            if (flying) {
                bounces[count - 1].distance = path.hit.exists() ? path.hit.t : skyDistance;
                flying = alive && path.depth == depth;
            }
            float light = path.radiance.get().luminance();
            path.radiance.fill(0);
            if (count > 0) {
                bounces[count - 1].gathered += light;
            }
            if (guide.drawn >= 0 && guide.cell >= 0) {
                perPixel = perPixel == 0 ? 1 / guide.radiance() : perPixel;
                int at = Tally.STRIDE * guide.cell;
                tallies[at + Tally.DRAWN + guide.drawn]++;
                addShare(at + Tally.FOUND, light * perPixel);
                addShare(at + Tally.FORETOLD, throughput * guide.radiance() * perPixel);
                LightGroups lights = guide.lights;
                if (lights.group >= 0) {
                    addShare(
                            at + Tally.LIGHTS + lights.group,
                            Floats.square(light * perPixel) * lights.boost / lights.usual);
                }
                if (alive && path.pdf > 0) {
                    record(bounces[count++], path);
                    flying = true;
                }
            }
        }
        tallyAll(count, perPixel);
    }

    private void tallyAll(int count, float perPixel) {
        float share = 0;
        for (int i = count - 1; i >= 0; i--) {
            share += bounces[i].gathered * perPixel;
            if (share > 0 && share < Float.POSITIVE_INFINITY) {
                addShare(Tally.STRIDE * bounces[i].cell + Tally.FOUND, share);
                tally(bounces[i], share * guide.cells[CELL_STRIDE * bounces[i].cell + CELL_SCALE]);
            }
        }
    }

    @Override
    public void finish() {
        for (int i = 0; i < tallies.length; i++) {
            int field = i % Tally.STRIDE;
            boolean isMaximum = field >= Tally.HEAVIEST && field < Tally.HEAVIEST + 3;
            shared[i] = isMaximum ? Math.max(shared[i], tallies[i]) : shared[i] + tallies[i];
        }
    }

    private void record(Bounce bounce, Path path) {
        bounce.position.set(guide.position.get());
        bounce.direction.set(path.ray.direction.get());
        bounce.cell = guide.cell;
        float u = SampleStream.unit(SampleStream.derive(tracer.random.bits(LOBE), 2));
        bounce.component = guide.blame(u);
        bounce.gathered = 0;
    }

    private void tally(Bounce bounce, float fullWeight) {
        int at = Tally.STRIDE * bounce.cell;
        int cell = CELL_STRIDE * bounce.cell;
        Vec3 place = bounce.position
                .get()
                .minus(Vec3.load(guide.cells, cell + CELL_CENTER))
                .times(guide.cells[cell + CELL_INVERSE_SIZE]);
        Vec3 point = bounce.position.get().plus(bounce.distance, bounce.direction.get());
        tallies[at + Tally.LIT]++;
        for (int axis = 0; axis < 3; axis++) {
            float x = Math.clamp(place.get(axis), -FARTHEST, FARTHEST);
            add(at + Tally.POSITIONS + axis, x);
            add(at + Tally.SQUARES + axis, x * x);
            long coordinate = Integer.toUnsignedLong(Float.floatToIntBits(point.get(axis)));
            long candidate = ((long) Float.floatToIntBits(fullWeight) << 32) | coordinate;
            tallies[at + Tally.HEAVIEST + axis] = Math.max(tallies[at + Tally.HEAVIEST + axis], candidate);
        }
        float weight =
                Math.min((float) StrictMath.pow(fullWeight, guide.cells[cell + CELL_POWER]), Tally.HEAVIEST_WEIGHT);
        int own = at + Tally.COMPONENTS + Tally.COMPONENT_STRIDE * bounce.component;
        add(own + Tally.WEIGHTS, weight);
        add(own + Tally.SQUARED_WEIGHTS, weight * weight);
        if (bounce.component > 0) {
            tallyShape(bounce, own, weight);
        }
    }

    private void tallyShape(Bounce bounce, int own, float weight) {
        LobeView view = guide.view;
        var _ = view.density(Guide.lobeAt(bounce.cell, bounce.component), bounce.position, bounce.direction);
        float inverse2 = 1 / view.along.get().lengthSquared();
        float nearest = view.along.get().dot(view.mean.get()) * inverse2;
        // The likeliest distance along the line, on the side of the lobe's mean.
        float depth = 0.5f * (Math.abs(nearest) + Floats.sqrt(nearest * nearest + 8 * view.miss * inverse2));
        float t = nearest < 0 ? -depth : Math.min(Math.max(bounce.distance, depth / DEPTH_RANGE), depth * DEPTH_RANGE);
        Vec3 z = view.along.get().times(t).minus(view.mean.get());
        if (!(z.abs().max() < FARTHEST)) {
            return;
        }
        float robust = weight * (FREEDOM + 2) / (FREEDOM * view.miss);
        add(own + Tally.ROBUST_WEIGHTS, robust);
        for (int axis = 0; axis < 3; axis++) {
            add(own + Tally.POINTS + axis, robust * z.get(axis));
            add(own + Tally.PRODUCTS + axis, robust * z.get(axis) * z.get(axis));
            add(own + Tally.PRODUCTS + 3 + axis, robust * z.get(axis) * z.get((axis + 1) % 3));
        }
    }

    private void addShare(int index, float share) {
        add(index, share > 0 ? Math.min(share, Tally.LARGEST_SHARE) : 0);
    }

    private void add(int index, float value) {
        tallies[index] += (long) (value * Tally.ONE);
    }
}
