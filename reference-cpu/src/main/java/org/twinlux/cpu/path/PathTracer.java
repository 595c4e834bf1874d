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
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathEntry;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PathRun;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.camera.CameraRays;
import org.twinlux.cpu.guide.Guide;
import org.twinlux.cpu.light.LightSample;
import org.twinlux.cpu.light.Lights;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Tracer;

/**
 * The estimator: one thread's path tracer, with next-event estimation, MIS and Russian roulette. Its steps are public
 * for a method that treats the first vertex in its own way.
 */
public final class PathTracer {
    private static final float MAX_SURVIVAL = 0.95f;

    public final @Nullable Guide guide;
    final int pixels;
    public final @Nullable Cutoff cutoff;

    private final PathParameters parameters;
    private final int maxDepth;
    private final @Nullable Tail tail;
    private final Preparer preparer;
    private final Var3 estimate = new Var3();
    private final PathLog log;
    public final SampleStream random;
    public final Path path = new Path();
    private final CameraRays camera;
    private final Tracer tracer;
    public final Surface surface;
    public final Bsdf bsdf;
    private final Lights lights;
    final Shadows shadows;
    private final boolean allLayers;
    long primaryRays;
    long allRays;
    long shadowRays;

    /** Without a tail, paths run to their end. */
    PathTracer(PathSetup setup, @Nullable Tail tail, PathLog log) {
        this(setup, tail, Preparer.EXACT, log);
    }

    public PathTracer(PathSetup setup, Preparer preparer) {
        this(setup, null, preparer, new PathLog(false));
    }

    private PathTracer(PathSetup setup, @Nullable Tail tail, Preparer preparer, PathLog log) {
        this.tail = tail;
        this.preparer = preparer;
        this.log = log;
        guide = setup.newGuide();
        cutoff = setup.cutoffs() == null ? null : setup.cutoffs().get();
        pixels = setup.view().width() * setup.view().height();
        parameters = setup.parameters();
        maxDepth = parameters.maxDepth() < 0 ? Integer.MAX_VALUE : parameters.maxDepth();
        allLayers = setup.allLayers();
        random = new SampleStream(parameters.sampler());
        camera = new CameraRays(setup.view());
        tracer = new Tracer(setup.scene());
        surface = new Surface(setup.scene().compiled());
        bsdf = new Bsdf(setup.scene().compiled());
        lights = new Lights(setup.scene().compiled(), setup.lightPicks(), parameters);
        shadows = new Shadows(setup.scene().compiled(), tracer);
    }

    public Cost rays() {
        return PathRun.cameraRays(primaryRays, allRays - primaryRays, shadowRays);
    }

    /** The finished path, which holds until the next call. */
    @CanIgnoreReturnValue
    Path trace(Seed seed, int pixel, int sample) {
        if (start(seed, pixel, sample)) {
            primaryRays++;
            finish();
        }
        log.add(PathEntry.RADIANCE, path.radiance);
        return path;
    }

    /** Casts the path's ray, and goes on until the path ends. */
    public void finish() {
        while (extend()) {
            // Each turn casts one ray.
        }
    }

    /** Casts the path's ray, and shades what it meets. */
    public boolean extend() {
        cast();
        return shade();
    }

    void cast() {
        allRays++;
        log.ray(path);
        tracer.advance(path.ray, path.hit, path.crossings);
    }

    /** This and {@link #shade} return whether the path has a ray to cast. */
    @CanIgnoreReturnValue
    public boolean start(Seed seed, int pixel, int sample) {
        random.start(seed, pixel, sample);
        random.draw(0);
        camera.generate(pixel, random, path.ray, path.previous);
        path.throughput.fill(1);
        path.onward.fill(1);
        path.side.fill(0);
        path.pdf = 0;
        path.resampledPdf = 0;
        path.etaSquared = 1;
        path.worth = 0;
        path.spread = 0;
        path.depth = 1;
        path.crossings = 0;
        path.radiance.fill(0);
        path.direct.fill(0);
        path.albedo.fill(0);
        path.normal.fill(0);
        path.distance = 0;
        return maxDepth > 0;
    }

    /** Gathers the light at the path's hit, and scatters there. */
    public boolean shade() {
        if (!path.hit.exists()) {
            if (lights.escaped(path.previous, path.side, path.ray.direction)) {
                gatherEmission();
            }
            return false;
        }
        surface.moveTo(path.hit);
        log.hit(path.hit, surface);
        if (lights.emitted(surface, path.previous, path.side, path.ray.direction)) {
            gatherEmission();
        }
        boolean last =
                path.depth == maxDepth || (tail != null && path.onward.get().sum() == 0);
        if (last && !surface.part().masked() && path.depth > 1) {
            return false;
        }
        Bsdf.Outcome outcome = settle();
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
        Cutoff.Verdict verdict = cutoff == null ? Cutoff.Verdict.GOES_ON : cutoff.judge(this, estimate);
        boolean goesOn = verdict == Cutoff.Verdict.GOES_ON;
        if (!goesOn) {
            path.gatherIndirect(estimate);
        }
        if (verdict != Cutoff.Verdict.ENDS && connect(goesOn)) {
            estimate.set(bsdf.value.get().times(path.incident.get()));
            path.gather(estimate, 1, path.depth + 1);
        }
        return goesOn && scatter() && bounce();
    }

    /** Draws the vertex's numbers, and prepares the BSDF of the surface. */
    public Bsdf.Outcome settle() {
        random.draw(path.depth);
        float choice = path.crossings > 0 ? random.atMask(path.depth, false, path.crossings) : random.get(BLEND);
        Bsdf.Outcome outcome = preparer.prepare(bsdf, surface, path, choice);
        log.material(outcome, bsdf);
        if (outcome == Bsdf.Outcome.SCATTERS) {
            path.side.set(bsdf.frame.n.get().times(bsdf.transmits() ? 0 : 1));
            if (guide != null) {
                guide.prepare(surface.position, bsdf, path.ray.direction);
            }
        }
        return outcome;
    }

    private void gatherEmission() {
        LightSample light = lights.sample;
        float weight = path.pdf > 0 && light.pdf > 0 ? bsdfWeight(path.pdf, light.pdf) : 1;
        if (path.resampledPdf > 0) {
            weight = bsdfWeight(path.resampledPdf, light.density);
        }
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

    /** Samples a light. If that is visible, sets the path's incident light and leaves the BSDF evaluated towards it. */
    public boolean connect() {
        return connect(true);
    }

    /** Without a bounce to share the light with, the sample takes all the weight. */
    private boolean connect(boolean bounces) {
        if (bsdf.isSpecular()) {
            return false;
        }
        int pick = random.bits(LIGHT_PICK);
        float boost = 1;
        if (guide != null) {
            if (!guide.picksLight(pick)) {
                return false;
            }
            pick = guide.lights.bits();
            boost = guide.lights.boost();
        }
        if (!lights.aim(surface.position, path.side, pick, random.bits(LIGHT_U), random.bits(LIGHT_V))) {
            return false;
        }
        LightSample light = lights.sample;
        bsdf.evaluate(light.direction);
        if (log.on) {
            lights.read();
            log.lightSample(light, bsdf, bouncePdf(light), lightWeight(light, bounces) / boost);
        }
        if (bsdf.value.get().times(light.radiance.get()).abs().sum() == 0) {
            return false;
        }
        shadowRays++;
        boolean visible = shadows.visible(surface, light, random, path.depth);
        log.add(PathEntry.VISIBLE, visible ? 1 : 0);
        if (visible) {
            lights.read();
            path.incident.set(light.radiance.get().times(lightWeight(light, bounces) / boost / light.pdf));
        }
        return visible;
    }

    /** Draws the next direction, which the BSDF then holds with its weight, and sets the path's density. */
    public boolean scatter() {
        boolean drawn = guide == null
                ? bsdf.sample(random.get(BSDF_U), random.get(BSDF_V), random.get(LOBE))
                : guide.sample(bsdf, random);
        if (!drawn) {
            return false;
        }
        path.pdf = guide == null ? bsdf.pdf() : guide.pdf();
        log.bsdfSample(bsdf, path.pdf);
        if (guide != null) {
            path.worth = guide.worthAfter(path.worth, bsdf.value, bsdf.eta());
        }
        if (cutoff != null && path.pdf > 0) {
            boolean diffuse = 2 * bsdf.diffuse.get().sum() >= bsdf.value.get().sum();
            path.spread = diffuse || path.spread > 0 ? 1 : bsdf.roughness();
        }
        return true;
    }

    /** Starts the path's next ray in the direction that was drawn. */
    public void leave() {
        surface.spawn(bsdf.direction, path.ray);
        path.previous.set(surface.position.get());
        path.resampledPdf = 0;
        path.depth++;
        path.crossings = 0;
    }

    private boolean bounce() {
        if (tail != null) {
            tail.onward(bsdf, path.onward);
        }
        path.throughput.scale(bsdf.value.get());
        path.etaSquared *= Floats.square(bsdf.eta());
        float strength = path.throughput.get().abs().max() * path.etaSquared;
        if (parameters.roulette() && path.depth >= parameters.rouletteFrom()) {
            float survival = survival(strength);
            log.add(PathEntry.SURVIVAL, survival);
            if (random.get(ROULETTE) >= survival) {
                return false;
            }
            path.throughput.scale(1 / survival);
            path.worth /= survival;
        }
        if (!Float.isFinite(strength)) {
            path.radiance.fill(Float.NaN); // So that the sample is counted, even if it would find no light.
            return false;
        }
        leave();
        return strength > 0;
    }

    /** A guide knows better than the throughput what a path may still find. Neither may keep one alive for ever. */
    private float survival(float strength) {
        float promise = guide == null ? (float) parameters.roulettePatience() * strength : guide.promise();
        float most = mostSurvival(path.depth);
        return promise < most ? promise : most;
    }

    static float mostSurvival(int depth) {
        return depth < GuideField.DEEPEST ? 1 : MAX_SURVIVAL;
    }

    /** With {@code direct=bsdf}, only delta lights are ever picked, so neither weight is asked for. */
    private float lightWeight(LightSample light, boolean bounces) {
        boolean alone = light.delta || !bounces || parameters.direct() == PathParameters.Direct.LIGHT;
        return alone ? 1 : heuristic(light.pdf, bouncePdf(light));
    }

    private float bouncePdf(LightSample light) {
        return guide == null ? bsdf.pdf() : guide.density(bsdf.pdf(), light.direction);
    }

    private float bsdfWeight(float bsdfPdf, float lightPdf) {
        return parameters.direct() == PathParameters.Direct.LIGHT ? 0 : heuristic(bsdfPdf, lightPdf);
    }

    /** As a ratio, which cannot overflow into infinity over infinity. */
    public float heuristic(float pdf, float otherPdf) {
        float ratio = otherPdf / pdf;
        return 1 / (1 + (parameters.direct() == PathParameters.Direct.MIS_BALANCE ? ratio : ratio * ratio));
    }
}
