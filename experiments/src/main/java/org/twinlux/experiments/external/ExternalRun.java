package org.twinlux.experiments.external;

import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.twinlux.core.external.Workshop;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.verify.OutsideImages;

/** Runs the command anew for each number of samples, so that every image and time is one that it really gives. */
final class ExternalRun implements Run {
    private static final int STATE_VERSION = 1;
    private static final int MOST_EXAMPLES = 8;

    /** A time that is printed as 0 was still spent. */
    private static final double LEAST_SECONDS = 1e-6;

    private final Film film;
    private final ExternalParameters parameters;
    private final Invocation invocation;
    private final String device;
    private final Workshop workshop = new Workshop();
    private Seed seed;
    private Rendering last;

    /** The image is as the command wrote it. */
    private record Rendering(int samples, Cost cost, Image image) {}

    ExternalRun(Job job, ExternalParameters parameters, Invocation invocation, String device) {
        this.parameters = parameters;
        this.invocation = invocation;
        this.device = device;
        film = job.film();
        seed = job.seed();
        last = nothing();
    }

    /** Images that ignore the seed would make all of a study's error look like bias, with intervals of no width. */
    void requireSeedsToMatter() {
        Image first = render(Seed.of(1), 1).image();
        Image second = render(Seed.of(2), 1).image();
        require(
                !Arrays.equals(first.values(), second.values()),
                "the command gave the same pixels for two seeds, so it ignores {seed} or its image is blank: %s",
                parameters.command());
    }

    @Override
    public boolean startsOver() {
        return true;
    }

    @Override
    public void advance(int steps) {
        if (steps > 0) {
            last = render(seed, Math.addExact(last.samples(), steps));
        }
    }

    private Rendering render(Seed stream, int asked) {
        Path output = workshop.file(invocation.outputName());
        Workshop.Outcome outcome = workshop.run(invocation.command(stream, asked, output), output);
        Image image = OutsideImages.read(output);
        OutsideImages.requireSize(image, "the command's image", film.width(), film.height(), "the film");
        int samples = Reading.of("samples-from", parameters.samplesFrom())
                .map(reading -> reading.count(outcome.log(), output))
                .orElse(asked);
        require(samples >= asked, "the command took %d samples, not the %d that {spp} asked for", samples, asked);
        Cost cost = Reading.of("time-from", parameters.timeFrom())
                .map(reading ->
                        Cost.ofSeconds("render", Math.max(reading.seconds(outcome.log(), output), LEAST_SECONDS)))
                .orElse(Cost.ofSeconds("whole command", outcome.seconds()));
        return new Rendering(samples, cost, image);
    }

    private Rendering nothing() {
        return new Rendering(0, Cost.NONE, Image.black(film.width(), film.height(), 3));
    }

    @Override
    public int steps() {
        return last.samples();
    }

    @Override
    public Layers layers() {
        float[] values = last.image().values().clone();
        NonFiniteSamples.pixels(last.image()).forEach(pixel -> Arrays.fill(values, 3 * pixel, 3 * pixel + 3, 0));
        return Layers.of(new Image(film.width(), film.height(), 3, values));
    }

    @Override
    public Cost cost() {
        return last.cost();
    }

    /** Only whole pixels can be told. */
    @Override
    public NonFinite nonFinite() {
        List<NonFinite.Sample> examples = NonFiniteSamples.pixels(last.image())
                .limit(MOST_EXAMPLES)
                .mapToObj(pixel -> new NonFinite.Sample(pixel % film.width(), pixel / film.width(), 0))
                .toList();
        return new NonFinite(NonFiniteSamples.pixels(last.image()).count(), examples);
    }

    @Override
    public String device() {
        return device;
    }

    @Override
    public byte[] save() {
        byte[] cost = last.cost().toBytes();
        float[] values = last.image().values();
        ByteBuffer state = ByteBuffer.allocate(3 * Integer.BYTES + cost.length + Float.BYTES * values.length);
        state.putInt(STATE_VERSION).putInt(seed.key()).putInt(last.samples()).put(cost);
        state.asFloatBuffer().put(values);
        return state.array();
    }

    @Override
    public void restore(byte[] bytes) {
        ByteBuffer state = ByteBuffer.wrap(bytes);
        Image image = nothing().image();
        int pixelBytes = Float.BYTES * image.values().length;
        require(
                bytes.length > pixelBytes && state.getInt() == STATE_VERSION && state.getInt() == seed.key(),
                "the saved state is from another version, seed or image size");
        Rendering saved = new Rendering(state.getInt(), Cost.read(state), image);
        require(state.remaining() == pixelBytes, "the saved state is of another image size");
        state.asFloatBuffer().get(image.values());
        last = saved;
    }

    @Override
    public void restart(Seed newSeed) {
        seed = newSeed;
        last = nothing();
    }

    @Override
    public void close() {
        workshop.close();
    }
}
