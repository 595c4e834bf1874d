package org.twinlux.cpu.path;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Floats;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathParameters;
import org.twinlux.cpu.camera.CameraRays;
import org.twinlux.cpu.random.SampleRows;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.rows.Rows;
import org.twinlux.cpu.trace.BatchTracer;
import org.twinlux.cpu.wide.Finishes;

/**
 * Traces a round of one thread's paths a depth at a time. Hits that have a common finish are shaded in batches, and any
 * other alone. Either way a path's numbers are those that {@link PathTracer#trace} gives.
 */
final class Wavefront {
    /** Fewer lanes are not worth a batch's fixed cost. */
    private static final int LEAST_BATCH = 20;

    private final PathTracer tracer;
    private final CameraRays camera;
    private final Batch batch = new Batch();
    private final SampleRows random;
    private final BatchTracer caster;
    private final BatchShader shader;
    private final int[] keys = new int[Generation.PATHS];
    private Generation current;
    private Generation next;

    /** Paths of one ray have nothing to shade. Without a fused multiply-add, vectors round otherwise than scalars. */
    static boolean suits(PathParameters parameters) {
        return Floats.FUSES && (parameters.maxDepth() < 0 || parameters.maxDepth() > 1);
    }

    /** The tracer must have no tail and no cutoff. */
    Wavefront(PathSetup setup, PathTracer tracer) {
        this.tracer = tracer;
        CompiledScene scene = setup.scene().compiled();
        Finishes finishes = new Finishes(scene);
        camera = new CameraRays(setup.view());
        random = new SampleRows(batch.rows, setup.parameters().sampler());
        caster = new BatchTracer(batch.rows, setup.scene());
        shader = new BatchShader(setup, finishes, batch, random, tracer, caster);
        current = new Generation(scene, finishes, setup.parameters().maxDepth());
        next = new Generation(scene, finishes, setup.parameters().maxDepth());
    }

    void trace(Seed seed, Round round) {
        next.start(1);
        for (int first = 0; first < round.count; first += Rows.LANES) {
            leaveCamera(seed, round, first);
        }
        for (int depth = 1; !next.isEmpty(); depth++) {
            Generation done = current;
            current = next;
            next = done;
            next.start(depth + 1);
            for (int kind = 0; kind <= Finishes.OTHER; kind++) {
                shadeAll(kind, round);
            }
        }
    }

    private void leaveCamera(Seed seed, Round round, int first) {
        batch.rows.count = Math.min(Rows.LANES, round.count - first);
        for (int lane = 0; lane < batch.rows.count; lane++) {
            batch.indices[lane] = first + lane;
            keys[first + lane] = SampleStream.key(seed, round.pixels[first + lane]);
        }
        startStreams(round, 0);
        camera.generate(batch.rows, round.pixels, first, random, batch.rays, batch.previous);
        batch.throughput.fill(1);
        batch.side.fill(0);
        batch.pdf.fill(0);
        batch.etaSquared.fill(1);
        batch.worth.fill(0);
        tracer.primaryRays += batch.rows.count;
        cast(true);
    }

    private void startStreams(Round round, int block) {
        for (int lane = 0; lane < batch.rows.count; lane++) {
            random.keys[lane] = keys[batch.indices[lane]];
            random.samples[lane] = round.samples[batch.indices[lane]];
        }
        random.start(block);
    }

    private void cast(boolean coherent) {
        tracer.allRays += batch.countRays();
        caster.nearest(batch.rays, coherent);
        next.add(batch);
    }

    /** In batches of even size. */
    private void shadeAll(int kind, Round round) {
        int[] list = current.waiting[kind];
        int count = current.counts[kind];
        if (kind == Finishes.OTHER || count < LEAST_BATCH) {
            for (int i = 0; i < count; i++) {
                shadeAlone(list[i], round);
            }
            return;
        }
        int size = Math.ceilDiv(count, Math.ceilDiv(count, Rows.LANES));
        for (int first = 0; first < count; first += size) {
            batch.rows.count = Math.min(size, count - first);
            current.load(list, first, batch, shader.surface, shader.bsdf.incoming);
            startStreams(round, batch.depth);
            shader.shade(kind, round);
            cast(false);
        }
    }

    /** Takes a path over any masks to its next vertex. */
    private void shadeAlone(int slot, Round round) {
        Path path = tracer.path;
        int index = current.load(slot, path);
        int depth = path.depth;
        round.load(index, path);
        tracer.random.resume(keys[index], round.samples[index]);
        boolean alive = tracer.shade();
        while (alive && path.depth == depth) {
            alive = tracer.extend();
        }
        round.store(index, path);
        if (alive) {
            tracer.cast();
            next.add(path, index);
        }
    }
}
