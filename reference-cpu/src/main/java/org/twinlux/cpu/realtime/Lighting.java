package org.twinlux.cpu.realtime;

import java.util.List;
import java.util.Map;
import org.twinlux.core.Names;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.realtime.Tally;
import org.twinlux.core.realtime.TierParameters.Tier;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.path.Path;
import org.twinlux.cpu.path.PathTracer;
import org.twinlux.cpu.path.Preparer;

/**
 * Adds one path to each pixel's signals. It splits the first vertex, and leaves the rest to the path tracer with a
 * throughput of 1, so that a dark texel gets as good a sample as the bright one beside it.
 */
final class Lighting extends Worker {
    private final Scope scope;
    private final int turn;
    private final boolean audit;
    private final boolean describes;
    private final Blur blur;
    private final PathTracer tracer;
    private final Path path;
    private final Bsdf bsdf;
    private final Tiers tiers;
    private final Reprojection reprojection;
    private final Signals signals;
    private final Split weights = new Split();
    private final Var3 point = new Var3();

    Lighting(Scope scope, int turn, boolean audit) {
        this.scope = scope;
        this.turn = turn;
        this.audit = audit;
        describes = turn == 0 && !audit;
        blur = new Blur(scope, !audit);
        tracer = new PathTracer(scope.setup(), scope.parameters().blur().exact() ? Preparer.EXACT : blur);
        path = tracer.path;
        bsdf = tracer.bsdf;
        tiers = new Tiers(scope);
        reprojection = new Reprojection(scope);
        signals = new Signals(scope);
    }

    @Override
    void work(int pixel) {
        Rates.Duty duty = Rates.duty(scope, pixel);
        if (describes && scope.parameters().rates().reduced()) {
            Rates.begin(scope.sheets(), pixel, duty);
        }
        if (!scope.sheets().load(Sheet.HITS, scope.hitEntry(pixel, 0), path.hit)) {
            return;
        }
        tracer.start(
                scope.frame().seed(),
                pixel,
                scope.frame().index() * scope.parameters().samples() + turn);
        tracer.surface.moveTo(path.hit);
        blur.start(pixel);
        signals.clear();
        Bsdf.Outcome outcome = tracer.settle();
        if (outcome == Bsdf.Outcome.CROSSES) {
            cross(pixel, duty);
        } else if (outcome == Bsdf.Outcome.SCATTERS && scope.parameters().path().maxDepth() != 1) {
            if (!scope.frame().plan().resamples() && tracer.connect()) {
                weights.set(bsdf, scope, pixel);
                signals.addLightSample(weights, path.incident);
            }
            if (duty == Rates.Duty.BOUNCE && tracer.scatter()) {
                bounce(pixel);
            }
        }
        if (audit) {
            signals.audit(pixel);
        } else if (!signals.commit(pixel)) {
            count(Tally.NON_FINITE);
        }
    }

    private void cross(int pixel, Rates.Duty duty) {
        if (duty == Rates.Duty.BOUNCE) {
            path.crossings = 1;
            tracer.finish();
            weights.setClear(scope, pixel);
            signals.addBounce(weights, path);
        }
    }

    private void bounce(int pixel) {
        Tally rayClass = rayClass();
        weights.set(bsdf, scope, pixel);
        if (describes && scope.frame().plan().allLayers()) {
            scope.sheets().set(Sheet.DENSITY, pixel, 0, path.pdf);
            scope.sheets().set(Sheet.THROUGHPUT, pixel, 0, bsdf.value.get());
        }
        Affine backwards = scope.frame().shot().motion().of(path.hit.placement, tracer.surface.partIndex());
        point.set(path.ray.direction.get());
        tracer.leave();
        if (scope.frame().plan().resamples() && path.pdf > 0) {
            bsdf.evaluate(path.ray.direction);
            path.resampledPdf = bsdf.pdf();
        }
        boolean goesOn = tiers.cast(path);
        if (tracer.cutoff != null && tiers.tier == Tier.DISTANT && tiers.confidence == 0) {
            tracer.cutoff.standIn(path, tiers.usedBvh ? path.ray.tMax : 0);
        }
        if (tiers.usedBvh) {
            count(rayClass);
        }
        if (describes) {
            describeHit(pixel, rayClass, backwards);
        }
        if (goesOn && tracer.shade()) {
            tracer.finish();
        }
        signals.addBounce(weights, path);
    }

    private Tally rayClass() {
        Vec3 normal = tracer.surface.normal.get();
        if (2 * bsdf.diffuse.get().sum() >= bsdf.value.get().sum()) {
            return Tally.DIFFUSE;
        }
        return normal.dot(bsdf.direction.get()) * normal.dot(path.ray.direction.get()) > 0
                ? Tally.TRANSMISSION
                : Tally.REFLECTION;
    }

    /** A mirror image seems to lie as far behind the mirror as its object lies before it. */
    private void describeHit(int pixel, Tally rayClass, Affine backwards) {
        if (rayClass != Tally.DIFFUSE) {
            scope.planes().set(FramePlane.HIT_DISTANCE, pixel, tiers.distance);
            point.set(path.previous.get().plus(tiers.distance, point.get()));
            reprojection.point(FramePlane.SPECULAR_MOTION, pixel, point, backwards);
        }
        if (scope.frame().plan().allLayers()) {
            scope.sheets().set(Sheet.TIER, pixel, 0, tiers.tier.ordinal());
            scope.sheets().set(Sheet.CONFIDENCE, pixel, 0, tiers.confidence);
        }
    }

    @Override
    void addCounts(long[] sums) {
        super.addCounts(sums);
        Map<String, Long> rays = tracer.rays().raysByClass();
        for (Tally tally : List.of(Tally.SHADOW, Tally.BOUNCE)) {
            sums[tally.ordinal()] += rays.getOrDefault(Names.of(tally), 0L);
        }
    }
}
