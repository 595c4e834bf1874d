package org.twinlux.cpu.path;

import static org.twinlux.core.path.Dimensions.LIGHT_PICK;
import static org.twinlux.core.path.Dimensions.LOBE;
import static org.twinlux.core.path.Dimensions.ROULETTE;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Var3;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PixelSums;
import org.twinlux.cpu.random.SampleRows;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;
import org.twinlux.cpu.trace.BatchTracer;
import org.twinlux.cpu.trace.RayRows;
import org.twinlux.cpu.wide.Finishes;
import org.twinlux.cpu.wide.WideBsdf;
import org.twinlux.cpu.wide.WideGuide;
import org.twinlux.cpu.wide.WideLights;
import org.twinlux.cpu.wide.WideSurface;

/** {@link PathTracer#shade}, for a batch of paths whose hits have one kind of finish. */
final class BatchShader {
    final WideSurface surface;
    final WideBsdf bsdf;

    private final Batch batch;
    private final Rows rows;
    private final RayRows rays;
    private final SampleRows random;
    private final PathTracer tracer;
    private final BatchTracer caster;
    private final PathParameters parameters;
    private final boolean allLayers;
    private final WideLights lights;
    private final @Nullable WideGuide guide;
    private final Row alive;
    private final Row clear;
    private final Var3 direction = new Var3();

    BatchShader(
            PathSetup setup, Finishes finishes, Batch batch, SampleRows random, PathTracer tracer, BatchTracer caster) {
        this.batch = batch;
        this.random = random;
        this.tracer = tracer;
        this.caster = caster;
        rows = batch.rows;
        rays = batch.rays;
        parameters = setup.parameters();
        allLayers = setup.allLayers();
        CompiledScene scene = setup.scene().compiled();
        surface = new WideSurface(rows, scene.triangles());
        bsdf = new WideBsdf(rows, scene, finishes);
        lights = new WideLights(rows, scene, setup.lightPicks(), parameters);
        guide = setup.guide() == null ? null : new WideGuide(rows, () -> Objects.requireNonNull(setup.newGuide()));
        alive = new Row(rows);
        clear = new Row(rows);
    }

    /** Adds the light that the lanes find here to the round, and gives them their next rays. */
    void shade(int kind, Round round) {
        surface.move();
        bsdf.prepare(surface, kind, random);
        if (allLayers && batch.depth == 1) {
            describeFirstVertex(round);
        }
        int[] picks = random.bits(LIGHT_PICK);
        alive.set(bsdf.scatters);
        if (guide != null) {
            guide.prepare(surface, bsdf, random.bits(LOBE), picks);
            alive.set(alive.where(guide.boost));
        }
        lights.aim(surface, bsdf, picks, random, alive);
        castShadows();
        gather(round);
        scatter();
        bounce(round);
    }

    private void describeFirstVertex(Round round) {
        bsdf.albedo();
        rows.clear();
        add(round, PixelSums.SUM_ALBEDO, bsdf.value, bsdf.scatters);
        add(round, PixelSums.SUM_NORMAL, bsdf.frame.n(), rows.all(1));
        round.add(
                PixelSums.SUM_DEPTH,
                surface.position.minus(batch.previous).lengthSquared().sqrt(),
                batch.indices,
                rows.count);
    }

    private void castShadows() {
        bsdf.evaluate(lights.direction);
        rows.clear();
        Row reflected = bsdf.value.times(lights.radiance).abs().sum().atMost(1);
        Row wanted = reflected.where(bsdf.above()).where(lights.pdf);
        rays.direction.set(lights.direction);
        surface.spawn(rays);
        rays.direction.set(lights.direction.where(lights.distant, lights.target.minus(rays.origin)));
        rays.tMax.set(lights.distant
                .ifAbove(0, rows.all(Float.POSITIVE_INFINITY), rows.all(1))
                .where(wanted));
        tracer.shadowRays += batch.countRays();
        caster.visibility(rays, clear);
        if (clear.times(-1).anyAbove(0)) {
            crossMasks();
        }
    }

    private void crossMasks() {
        for (int lane = 0; lane < rows.count; lane++) {
            if (clear.lanes[lane] < 0) {
                rays.get(lane, tracer.shadows.ray);
                direction.set(lights.direction.get(lane));
                tracer.random.resume(random.keys[lane], random.samples[lane]);
                clear.lanes[lane] = tracer.shadows.crossesMasks(direction, tracer.random, batch.depth) ? 1 : 0;
            }
        }
    }

    private void gather(Round round) {
        lights.read(clear);
        rows.clear();
        Row weight = rows.all(1);
        if (parameters.direct() != PathParameters.Direct.LIGHT) {
            if (guide != null) {
                guide.mix(bsdf.pdf, lights.direction, clear);
            }
            Row ratio = bsdf.pdf.over(lights.pdf);
            Row rival = parameters.direct() == PathParameters.Direct.MIS_BALANCE ? ratio : ratio.squared();
            weight = lights.delta.ifAbove(0, weight, rival.plus(1).inverse());
        }
        Row3 incident = lights.radiance.times((guide == null ? weight : weight.over(guide.boost)).over(lights.pdf));
        Row3 arriving = bsdf.value.times(incident).times(batch.throughput);
        add(round, PixelSums.SUM_COLOR, arriving, clear);
        if (allLayers && batch.depth == 1) {
            add(round, PixelSums.SUM_DIRECT, arriving, clear);
        }
    }

    /** Leaves each bounce's weight in the BSDF's value. */
    private void scatter() {
        bsdf.sample(rays.direction, guide);
        rows.clear();
        alive.set(bsdf.scatters.where(bsdf.pdf.plus(-Float.MIN_NORMAL)));
        Row inverse = bsdf.pdf.inverse();
        bsdf.value.set(bsdf.value.times(guide == null ? inverse : guide.drew.ifAbove(0, rows.all(1), inverse)));
    }

    private void bounce(Round round) {
        rows.clear();
        Row promise = rows.next();
        if (guide != null) {
            guide.weigh(bsdf, rays.direction, batch.worth, promise, alive);
        }
        batch.throughput.set(batch.throughput.times(bsdf.value));
        Row strength = batch.throughput.abs().max().times(batch.etaSquared);
        if (parameters.roulette() && batch.depth >= parameters.rouletteFrom()) {
            Row survival = (guide == null ? strength.times((float) parameters.roulettePatience()) : promise)
                    .atMost(PathTracer.mostSurvival(batch.depth));
            alive.set(alive.where(survival.minus(random.get(ROULETTE))));
            batch.throughput.set(batch.throughput.times(survival.inverse()));
            batch.worth.set(batch.worth.over(survival));
        }
        Row infinite = rows.all(Float.POSITIVE_INFINITY);
        Row broken = strength.ifBelow(infinite, rows.all(0), alive);
        if (broken.anyAbove(0)) {
            round.add(PixelSums.SUM_COLOR, infinite.where(broken), batch.indices, rows.count);
        }
        rays.tMax.set(infinite.where(alive.minus(broken).where(strength)));
        surface.spawn(rays);
        batch.previous.set(surface.position);
        batch.side.set(bsdf.frame.n());
        batch.pdf.set(bsdf.pdf);
    }

    private void add(Round round, int field, Row3 value, Row condition) {
        round.add(field, value.x.where(condition), batch.indices, rows.count);
        round.add(field + 1, value.y.where(condition), batch.indices, rows.count);
        round.add(field + 2, value.z.where(condition), batch.indices, rows.count);
    }
}
