package org.twinlux.cpu.splat;

import static org.twinlux.core.path.Dimensions.BLEND;
import static org.twinlux.core.path.Dimensions.BSDF_U;
import static org.twinlux.core.path.Dimensions.BSDF_V;
import static org.twinlux.core.path.Dimensions.LIGHT_U;
import static org.twinlux.core.path.Dimensions.LIGHT_V;
import static org.twinlux.core.path.Dimensions.LOBE;
import static org.twinlux.core.path.Dimensions.ROULETTE;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.path.PathEntry.LobeKind;
import org.twinlux.core.path.PathParameters.Sampler;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.camera.Projection;
import org.twinlux.cpu.light.Emissions;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;
import org.twinlux.cpu.trace.Tracer;
import org.twinlux.cpu.trace.WideScene;

/** One thread's paths from the lights: the first segments that make up the shadow maps, and the photons. */
final class PhotonTracer {
    /** The least albedo by which a texel is weighted if it has a coat or facets, which reflect whatever its colour. */
    private static final float MIN_GLOSSY_ALBEDO = 0.05f;

    private final SplatFrame frame;
    private final SplatPlan plan;
    private final ShadowMaps maps;
    private final PhotonStore store;
    private final Projection projection;
    private final Emissions emissions;
    private final Tracer tracer;
    private final Surface surface;
    private final Bsdf bsdf;
    private final SampleStream random = new SampleStream(Sampler.SOBOL);
    private final Hit hit = new Hit();
    private final Photon photon = new Photon();
    private final Var3 scratch = new Var3();
    private final Ray ray;
    private final Var3 power;
    private float choice;
    private long rays;
    private long dropped;

    PhotonTracer(SplatFrame frame, WideScene scene, ShadowMaps maps, PhotonStore store) {
        this.frame = frame;
        this.maps = maps;
        this.store = store;
        plan = frame.plan();
        projection = new Projection(frame.view());
        emissions = new Emissions(scene.compiled(), frame.picks());
        tracer = new Tracer(scene);
        surface = new Surface(scene.compiled());
        bsdf = new Bsdf(scene.compiled());
        ray = emissions.ray;
        power = emissions.flux;
    }

    long rays() {
        return rays;
    }

    /** The photons whose power was not finite. */
    long dropped() {
        return dropped;
    }

    /** Casts a ray through a random point of the texel, and weights it by the luminous flux that it reflects. */
    void renderTexel(int texel) {
        int light = plan.mappedLights().get(texel / plan.texelsPerMap());
        int within = texel % plan.texelsPerMap();
        random.start(frame.seed(), frame.texelStream(), texel);
        random.draw(0);
        float side = 1 << plan.rsmLevels();
        float u = Math.min((Pyramid.column(within) + random.get(BSDF_U)) / side, Floats.ALMOST_ONE);
        float v = Math.min((Pyramid.column(within >> 1) + random.get(BSDF_V)) / side, Floats.ALMOST_ONE);
        float weight = 0;
        if (frame.picks().probability(light) > 0
                && emissions.sample(frame.picks().sums()[light] << 2, random.bits(LIGHT_U), 0, u, v)
                && land(1) == Landing.SCATTERED) {
            bsdf.albedo(scratch);
            weight = Math.max(
                    power.get().times(scratch.get()).luminance(),
                    bsdf.kind() == LobeKind.DIFFUSE
                            ? 0
                            : MIN_GLOSSY_ALBEDO * power.get().luminance());
        } else {
            hit.clear(0);
        }
        maps.store(texel, hit, ray.direction, power, choice, plan.parameters().warping() ? weight : 1);
    }

    /** Stores the photon wherever it lands after a bounce. Its first landing is direct light. */
    void trace(int index) {
        random.start(frame.seed(), frame.photonStream(), index);
        boolean alive = !frame.picks().isEmpty() && start(index);
        for (int vertex = 1; alive && vertex <= plan.bounces() && bounce(vertex); vertex++) {
            Vec3 from = surface.position.get();
            Landing landing = land(vertex + 1);
            if (landing != Landing.ESCAPED) {
                photon.length = surface.position.get().minus(from).length();
                keep();
            }
            alive = landing == Landing.SCATTERED;
        }
    }

    /** The chance that a photon goes on, so that the largest channel of its power does not fall. */
    static float survival(Vec3 power, Vec3 weight) {
        return Math.min(1, power.times(weight).max() / power.max());
    }

    private enum Landing {
        ESCAPED,
        ABSORBED,
        SCATTERED
    }

    /** Brings the photon to its first surface. Each light has a run of consecutive photons. */
    private boolean start(int index) {
        random.draw(0);
        int pick = (int) ((((long) index << 32) | Integer.toUnsignedLong(frame.pickOffset())) / plan.photons());
        int map = maps.mapOf(frame.picks().choose(pick));
        float share = (float) plan.parameters().power() / plan.photons();
        if (map >= 0) {
            return startFromMap(map, share);
        }
        boolean emitted = emissions.sample(
                pick, random.bits(LIGHT_U), random.bits(LIGHT_V), random.get(BSDF_U), random.get(BSDF_V));
        power.scale(share);
        return emitted && land(1) == Landing.SCATTERED;
    }

    private boolean startFromMap(int map, float share) {
        Pyramid pyramid = maps.pyramid(map);
        if (pyramid.isEmpty()) {
            return false;
        }
        scratch.set(random.get(BSDF_U), random.get(BSDF_V), 0);
        int texel = pyramid.warp(scratch);
        choice = maps.load(map * plan.texelsPerMap() + texel, hit, ray.direction, power);
        if (!hit.exists()) {
            return false;
        }
        power.scale(share / (plan.texelsPerMap() * pyramid.probability(texel)));
        surface.moveTo(hit);
        random.draw(1);
        return bsdf.prepareAdjoint(surface, ray.direction, choice) == Bsdf.Outcome.SCATTERS;
    }

    /** Follows the ray through any masks to a surface, and draws that vertex's numbers. */
    private Landing land(int vertex) {
        random.draw(vertex);
        for (int crossings = 0; ; crossings++) {
            rays++;
            tracer.nearest(ray, hit);
            if (!hit.exists()) {
                return Landing.ESCAPED;
            }
            surface.moveTo(hit);
            choice = crossings > 0 ? random.atMask(vertex, false, crossings) : random.get(BLEND);
            Bsdf.Outcome outcome = bsdf.prepareAdjoint(surface, ray.direction, choice);
            if (outcome != Bsdf.Outcome.CROSSES) {
                return outcome == Bsdf.Outcome.SCATTERS ? Landing.SCATTERED : Landing.ABSORBED;
            }
            float left = ray.tMax - hit.t;
            surface.spawn(ray.direction, ray);
            ray.tMax = left;
        }
    }

    /** There is no roulette at the first vertex. */
    private boolean bounce(int vertex) {
        if (!bsdf.sampleAdjoint(surface, random.get(BSDF_U), random.get(BSDF_V), random.get(LOBE))) {
            return false;
        }
        Vec3 reflected = power.get().times(bsdf.value.get());
        if (!reflected.isFinite()) {
            dropped++;
            return false;
        }
        float survival = plan.parameters().roulette() && vertex > 1 ? survival(power.get(), bsdf.value.get()) : 1;
        power.set(reflected.times(1 / survival));
        surface.spawn(bsdf.direction, ray);
        return reflected.max() > 0 && random.get(ROULETTE) < survival;
    }

    private void keep() {
        photon.position.set(surface.position.get());
        photon.power.set(power.get());
        photon.wi.set(ray.direction.get().negated());
        photon.normal.set(
                surface.normal.get().times(Floats.sign(surface.normal.get().dot(photon.wi.get()))));
        store.offer(photon, projection);
    }
}
