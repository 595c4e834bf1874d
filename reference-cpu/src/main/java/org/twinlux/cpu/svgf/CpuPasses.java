package org.twinlux.cpu.svgf;

import java.util.List;
import java.util.function.IntConsumer;
import org.twinlux.core.svgf.FilterPlan;
import org.twinlux.core.svgf.Guides;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Passes;
import org.twinlux.core.svgf.Step;
import org.twinlux.cpu.Workers;

/** Shares each step's rows out among the threads. */
final class CpuPasses implements Passes<NoisyFrame, Quad> {
    private static final int ROWS_PER_TASK = 4;

    private final Workers workers;
    private final FilterPlan plan;
    private final Grid grid;

    CpuPasses(Workers workers, FilterPlan plan) {
        this.workers = workers;
        this.plan = plan;
        grid = Grid.of(plan);
    }

    @Override
    public Quad allocate() {
        return new Quad(grid.size());
    }

    @Override
    public float[] read(Quad buffer) {
        float[] values = new float[COMPONENTS * plan.setup().pixels()];
        for (int y = 0, i = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                for (float[] plane : buffer.planes) {
                    values[i++] = plane[grid.at(x, y)];
                }
            }
        }
        return values;
    }

    @Override
    public void write(Quad buffer, float[] values) {
        for (int y = 0, i = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++, i += COMPONENTS) {
                buffer.set(grid.at(x, y), values[i], values[i + 1], values[i + 2], values[i + 3]);
            }
        }
    }

    @Override
    public double[] run(NoisyFrame frame, Guides<Quad> guides, Guides<Quad> old, List<Step<Quad>> steps) {
        double[] seconds = new double[steps.size()];
        for (int i = 0; i < seconds.length; i++) {
            Step<Quad> step = steps.get(i);
            long start = System.nanoTime();
            workers.run(Math.ceilDiv(grid.height(), ROWS_PER_TASK), () -> rows(step, frame, guides, old), this::band);
            seconds[i] = 1e-9 * (System.nanoTime() - start);
        }
        return seconds;
    }

    private void band(IntConsumer row, int task) {
        for (int y = task * ROWS_PER_TASK; y < Math.min(grid.height(), (task + 1) * ROWS_PER_TASK); y++) {
            row.accept(y);
        }
    }

    /** One thread's way to do a row of the step. */
    private IntConsumer rows(Step<Quad> step, NoisyFrame frame, Guides<Quad> guides, Guides<Quad> old) {
        return switch (step) {
            case Step.Pack<Quad> _ -> new Packer(plan, grid, frame, guides)::row;
            case Step.Gather<Quad> gather -> new Gatherer(plan, grid, frame, gather)::row;
            case Step.Temporal<Quad> temporal -> new Accumulator(grid, frame, guides, old, temporal)::row;
            case Step.Fallback<Quad> fallback -> new FallbackFilter(plan, grid, guides, fallback)::row;
            case Step.Blur<Quad> blur -> new BlurFilter(plan, grid, guides, blur)::row;
            case Step.Compose<Quad> compose -> new Composer(plan, grid, frame, compose)::row;
        };
    }

    @Override
    public void close() {}
}
