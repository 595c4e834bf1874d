package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.Records.STREAM_SHIFT;
import static org.twinlux.core.path.Dimensions.BLEND;
import static org.twinlux.core.path.Dimensions.BSDF_U;
import static org.twinlux.core.path.Dimensions.BSDF_V;

import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.lightmap.Baker;
import org.twinlux.core.lightmap.Scenery;
import org.twinlux.core.lightmap.Setting;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Frame;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.method.Seed;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.light.Lights;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;
import org.twinlux.cpu.trace.Tracer;
import org.twinlux.cpu.trace.WideScene;

/** One thread's walk from surface to surface, on which every pass that casts rays builds. */
abstract class Caster {
    final Setting setting;
    final Scenery scenery;
    final SampleStream random;
    final Ray ray = new Ray();
    final Hit hit = new Hit();
    final Surface surface;
    final Bsdf bsdf;
    final Lights lights;
    final DirectLight direct;

    /** The shading normal on the side whose light is wanted. */
    final Var3 normal = new Var3();

    /** In x and y, where that side lies in the scenery's atlas. */
    final Var3 inAtlas = new Var3();

    /** What the last ray found emitted, if it looked for that. */
    final Var3 emission = new Var3();

    /** Of that side, once it is located. */
    int chart;

    long nonFinite;

    private final Seed seed;
    private final Tracer tracer;
    private final Frame frame = new Frame();
    private final Var3 direction = new Var3();
    private final boolean cosine;
    private long rays;

    enum Found {
        NOTHING,
        /** The back of a one-sided surface. */
        BLACK,
        SURFACE
    }

    Caster(Setting setting, Scenery scenery, WideScene wide, Seed seed) {
        this.setting = setting;
        this.scenery = scenery;
        this.seed = seed;
        random = new SampleStream(setting.parameters().paths().sampler());
        cosine = setting.parameters().paths().cosine();
        tracer = new Tracer(wide);
        surface = new Surface(scenery.scene());
        bsdf = new Bsdf(scenery.scene());
        lights = new Lights(scenery.scene(), scenery.scene().lights().picks(false, false), false);
        direct = new DirectLight(
                scenery, lights, tracer, setting.parameters().lighting().areaSamples());
    }

    final Baker.Work work() {
        return new Baker.Work(0, rays, direct.shadowRays, nonFinite);
    }

    final void startStream(int stream, int owner, int sample) {
        random.start(seed, (stream << STREAM_SHIFT) + owner, sample);
    }

    /** The nth of the locations whose bits are set. */
    static int nthOpen(int open, int n) {
        return Integer.numberOfTrailingZeros(Integer.expand(1 << n, open));
    }

    final void moveToLocation(Atlas atlas, int texel, int choice) {
        int location = atlas.firstLocations()[texel] + choice;
        int side = atlas.charts()[texel];
        float[] points = atlas.locationPoints();
        hit.placement = atlas.chartPlacements()[side];
        hit.triangle = atlas.locationTriangles()[location];
        hit.local.set(points[3 * location], points[3 * location + 1], points[3 * location + 2]);
        surface.moveTo(hit);
        normal.set(surface.shadingNormal.get().times(1 - 2 * (side & 1)));
    }

    /** Aims the ray into the hemisphere of the normal, and returns the cosine over pi times its density. */
    final float scatter() {
        float u = random.get(BSDF_U);
        float v = random.get(BSDF_V);
        frame.set(normal.get());
        // The height of a uniform direction is uniform, and that of a cosine-weighted one the root of that.
        direction.set(frame.toWorld(Warps.cosineHemisphere(cosine ? u : u * (2 - u), v)));
        surface.spawn(direction, ray);
        return cosine ? 1 : 2 * (1 - u);
    }

    /** Follows the ray, through masks, to the vertex of this number, and makes that vertex's numbers the current ones. */
    final Found advance(int vertex, boolean seesEmitters) {
        emission.fill(0);
        for (int crossings = 0; ; crossings++) {
            rays++;
            tracer.advance(ray, hit, crossings);
            if (!hit.exists()) {
                return Found.NOTHING;
            }
            surface.moveTo(hit);
            if (seesEmitters && lights.emitted(surface, ray.origin, ray.direction)) {
                emission.add(lights.sample.radiance.get());
            }
            if (crossings == 0) {
                random.draw(vertex);
            }
            float choice = crossings > 0 ? random.atMask(vertex, false, crossings) : random.get(BLEND);
            Bsdf.Outcome outcome = bsdf.prepare(surface, ray.direction, choice);
            if (outcome != Bsdf.Outcome.CROSSES) {
                normal.set(bsdf.frame.n.get());
                return outcome == Bsdf.Outcome.SCATTERS ? Found.SURFACE : Found.BLACK;
            }
        }
    }

    final void locate() {
        boolean back = (ray.direction.get().dot(surface.normal.get()) > 0) != bsdf.isTranslucent();
        chart = scenery.map().locate(hit.placement, hit.triangle, hit.local, back, inAtlas);
    }

    /** Whether the ray began inside something. */
    final boolean provesBurial() {
        return scenery.map().isBuried(chart);
    }

    /** Casts a location's ray, and says whether that proves it buried. */
    final boolean meetsBuriedSide() {
        if (advance(2, false) == Found.NOTHING) {
            return false;
        }
        locate();
        return provesBurial();
    }

    final boolean isMoving() {
        return scenery.moving()[hit.placement + 1] != 0;
    }

    static int texelAt(Atlas atlas, float x, float y) {
        return Math.clamp((int) Floats.floor(y), 0, atlas.height() - 1) * atlas.width()
                + Math.clamp((int) Floats.floor(x), 0, atlas.width() - 1);
    }
}
