package org.twinlux.cpu.path;

import static org.twinlux.core.path.Dimensions.BLEND;
import static org.twinlux.core.path.Dimensions.BSDF_U;
import static org.twinlux.core.path.Dimensions.BSDF_V;
import static org.twinlux.core.path.Dimensions.LIGHT_PICK;
import static org.twinlux.core.path.Dimensions.LIGHT_U;
import static org.twinlux.core.path.Dimensions.LIGHT_V;
import static org.twinlux.core.path.Dimensions.LOBE;
import static org.twinlux.core.path.Dimensions.ROULETTE;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathEntry;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PathRun;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.camera.CameraRays;
import org.twinlux.cpu.light.LightSample;
import org.twinlux.cpu.light.Lights;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Tracer;

/** The estimator: one thread's path tracer, with next-event estimation, MIS and Russian roulette. */
final class PathTracer {
    private static final float MAX_SURVIVAL = 0.95f;

    private final PathParameters parameters;
    private final int maxDepth;
    private final @Nullable Tail tail;
    private final Var3 estimate = new Var3();
    private final PathLog log;
    private final SampleStream random;
    private final Path path = new Path();
    private final CameraRays camera;
    private final Tracer tracer;
    private final Surface surface;
    private final Bsdf bsdf;
    private final Lights lights;
    private final Shadows shadows;
    private final boolean allLayers;
    private long primaryRays;
    private long allRays;
    private long shadowRays;

    /** Without a tail, paths run to their end. */
    PathTracer(PathSetup setup, @Nullable Tail tail, PathLog log) {
        this.tail = tail;
        this.log = log;
        parameters = setup.parameters();
        maxDepth = parameters.maxDepth() < 0 ? Integer.MAX_VALUE : parameters.maxDepth();
        allLayers = setup.allLayers();
        random = new SampleStream(parameters.sampler() == PathParameters.Sampler.SOBOL);
        camera = new CameraRays(setup.view());
        tracer = new Tracer(setup.scene());
        surface = new Surface(setup.scene().compiled());
        bsdf = new Bsdf(setup.scene().compiled());
        lights = new Lights(
                setup.scene().compiled(),
                setup.lightPicks(),
                parameters.environmentSampling() == PathParameters.EnvironmentSampling.IMPORTANCE);
        shadows = new Shadows(setup.scene().compiled(), tracer);
    }

    Cost rays() {
        return PathRun.cameraRays(primaryRays, allRays - primaryRays, shadowRays);
    }

    /** The finished path, which holds until the next call. */
    @CanIgnoreReturnValue
    Path trace(Seed seed, int pixel, int sample) {
        for (boolean alive = start(seed, pixel, sample); alive; alive = shade()) {
            allRays++;
            log.ray(path);
            tracer.advance(path.ray, path.hit, path.crossings);
        }
        log.add(PathEntry.RADIANCE, path.radiance);
        return path;
    }

    /** This and {@link #shade} return whether the path has a ray to cast. */
    private boolean start(Seed seed, int pixel, int sample) {
        random.start(seed, pixel, sample);
        random.draw(0);
        camera.generate(pixel, random, path.ray, path.previous);
        path.throughput.fill(1);
        path.onward.fill(1);
        path.pdf = 0;
        path.etaSquared = 1;
        path.depth = 1;
        path.crossings = 0;
        path.radiance.fill(0);
        path.direct.fill(0);
        path.albedo.fill(0);
        path.normal.fill(0);
        path.distance = 0;
        primaryRays += Math.min(maxDepth, 1);
        return maxDepth > 0;
    }

    private boolean shade() {
        if (!path.hit.exists()) {
            if (lights.escaped(path.ray.direction)) {
                gatherEmission();
            }
            return false;
        }
        surface.moveTo(path.hit);
        log.hit(path.hit, surface);
        if (lights.emitted(surface, path.previous, path.ray.direction)) {
            gatherEmission();
        }
        boolean last =
                path.depth == maxDepth || (tail != null && path.onward.get().sum() == 0);
        if (last && !surface.part().masked() && path.depth > 1) {
            return false;
        }
        random.draw(path.depth);
        float choice = path.crossings > 0 ? random.atMask(path.depth, false, path.crossings) : random.get(BLEND);
        Bsdf.Outcome outcome = bsdf.prepare(surface, path.ray.direction, choice);
        log.material(outcome, bsdf);
        if (outcome == Bsdf.Outcome.CROSSES) {
            path.crossings++;
            return true;
        }
        if (allLayers && path.depth == 1) {
            describeFirstVertex(outcome);
        }
        if (outcome == Bsdf.Outcome.ABSORBS || last) {
            return false;
        }
        if (tail != null) {
            path.throughput.scale(path.onward.get());
            tail.estimate(surface, bsdf, path.depth, estimate);
            path.gatherIndirect(estimate);
        }
        if (!bsdf.isSpecular()) {
            sampleLight();
        }
        return bounce();
    }

    private void gatherEmission() {
        LightSample light = lights.sample;
        float weight = path.pdf > 0 && light.pdf > 0 ? bsdfWeight(path.pdf, light.pdf) : 1;
        log.emission(light, path.pdf, weight);
        path.gather(light.radiance, weight, path.depth);
    }

    private void describeFirstVertex(Bsdf.Outcome outcome) {
        if (outcome == Bsdf.Outcome.SCATTERS) {
            bsdf.albedo(path.albedo);
        }
        path.normal.set(bsdf.frame.n.get());
        path.distance = surface.position.get().minus(path.previous.get()).length();
    }

    private void sampleLight() {
        if (!lights.sample(surface.position, random.bits(LIGHT_PICK), random.bits(LIGHT_U), random.bits(LIGHT_V))) {
            return;
        }
        LightSample light = lights.sample;
        bsdf.evaluate(light.direction);
        float weight = light.delta ? 1 : lightWeight(light.pdf, bsdf.pdf());
        log.lightSample(light, bsdf, weight);
        bsdf.value.scale(light.radiance.get());
        if (bsdf.value.get().abs().sum() == 0) {
            return;
        }
        shadowRays++;
        boolean visible = shadows.visible(surface, light, random, path.depth);
        log.add(PathEntry.VISIBLE, visible ? 1 : 0);
        if (visible) {
            path.gather(bsdf.value, weight / light.pdf, path.depth + 1);
        }
    }

    private boolean bounce() {
        if (!bsdf.sample(random.get(BSDF_U), random.get(BSDF_V), random.get(LOBE))) {
            return false;
        }
        log.bsdfSample(bsdf);
        if (tail != null) {
            tail.onward(bsdf, path.onward);
        }
        path.throughput.scale(bsdf.value.get());
        path.etaSquared *= Floats.square(bsdf.eta());
        float strength = path.throughput.get().abs().max() * path.etaSquared;
        if (parameters.roulette() && path.depth >= parameters.rouletteFrom()) {
            float survival = Math.min(strength, MAX_SURVIVAL);
            log.add(PathEntry.SURVIVAL, survival);
            if (random.get(ROULETTE) >= survival) {
                return false;
            }
            path.throughput.scale(1 / survival);
        }
        if (!Float.isFinite(strength)) {
            path.radiance.fill(Float.NaN); // So that the sample is counted, even if it would find no light.
            return false;
        }
        surface.spawn(bsdf.direction, path.ray);
        path.previous.set(surface.position.get());
        path.pdf = bsdf.pdf();
        path.depth++;
        path.crossings = 0;
        return strength > 0;
    }

    /** With {@code direct=bsdf}, only delta lights are ever picked, so neither weight is asked for. */
    private float lightWeight(float lightPdf, float bsdfPdf) {
        return parameters.direct() == PathParameters.Direct.LIGHT ? 1 : heuristic(lightPdf, bsdfPdf);
    }

    private float bsdfWeight(float bsdfPdf, float lightPdf) {
        return parameters.direct() == PathParameters.Direct.LIGHT ? 0 : heuristic(bsdfPdf, lightPdf);
    }

    /** As a ratio, which cannot overflow into infinity over infinity. */
    private float heuristic(float pdf, float otherPdf) {
        float ratio = otherPdf / pdf;
        return 1 / (1 + (parameters.direct() == PathParameters.Direct.MIS_BALANCE ? ratio : ratio * ratio));
    }
}
