package org.twinlux.experiments.verify;

import java.util.Optional;
import java.util.function.IntFunction;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.render.CheckFailedException;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.render.Renderer;

/** Replicates from one twin of a method: the same run, restarted with each seed. */
public final class RunSource implements Source, AutoCloseable {
    private final String backend;
    private final Run run;
    private final Film film;
    private final int steps;

    /** Unbiased frames of a still scene all estimate one image, so none is thrown away. */
    private final boolean averages;

    private final IntFunction<Seed> seeds;

    public RunSource(Renderer<?> renderer, Stage stage, int steps, IntFunction<Seed> seeds) {
        backend = Names.of(renderer.method().backend());
        run = renderer.start(Job.of(stage.scene(), stage.film(), seeds.apply(0)));
        film = stage.film();
        this.steps = steps;
        averages = renderer.method().stepsAreFrames()
                && renderer.convergence() == Method.Convergence.UNBIASED
                && stage.scene().source().animation().isStill();
        this.seeds = seeds;
    }

    @Override
    public Optional<Image> replicate(int index) {
        Seed seed = seeds.apply(index);
        run.restart(seed);
        Image image = averages ? meanOfFrames() : last();
        String origin =
                "the " + backend + " image of " + (seed.key() < 0 ? "a reference stream" : "seed " + seed.key());
        if (run.nonFinite().count() > 0) {
            throw new CheckFailedException("in " + origin + ", " + NonFiniteSamples.describe(run.nonFinite()));
        }
        return Optional.of(OutsideImages.requireFinite(image, origin));
    }

    private Image last() {
        run.advance(steps);
        return run.color();
    }

    private Image meanOfFrames() {
        PixelMoments frames = new PixelMoments(film.width(), film.height());
        for (int frame = 0; frame < steps; frame++) {
            run.advance(1);
            frames.add(run.color());
        }
        return frames.mean();
    }

    @Override
    public void close() {
        run.close();
    }
}
