package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.LightHash.KINDS_SAMPLED;
import static org.twinlux.core.lightmap.LightHash.KIND_AREA;
import static org.twinlux.core.lightmap.Records.PIXEL_DIRECT;
import static org.twinlux.core.lightmap.Records.PIXEL_FROM_VOLUME;
import static org.twinlux.core.lightmap.Records.PIXEL_INDIRECT;
import static org.twinlux.core.lightmap.Records.PIXEL_IRRADIANCE;
import static org.twinlux.core.lightmap.Records.PIXEL_QUERIED;
import static org.twinlux.core.lightmap.Records.PIXEL_STRIDE;
import static org.twinlux.core.lightmap.Records.PIXEL_TEXEL;
import static org.twinlux.core.lightmap.Records.STREAM_VIEW;
import static org.twinlux.core.math.Floats.INV_PI;

import org.twinlux.core.lightmap.Store;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Seed;
import org.twinlux.cpu.camera.CameraRays;

/** Shows the bake as an engine would: direct light is sampled, and the rest is looked up. */
final class Viewer extends Caster {
    private final CameraRays camera;
    private final Plane display;
    private final Volume volume;
    private final float[] pixels;
    private final int maxDepth;
    private final int kinds;
    private final Var3 albedo = new Var3();
    private final Var3 irradiance = new Var3();

    Viewer(Bench bench, Seed seed) {
        super(bench.setting(), bench.setting().shown(), bench.shown(), seed);
        camera = new CameraRays(setting.view());
        display = new Plane(setting.atlas(), bench.get(Store.DISPLAY));
        volume = new Volume(bench);
        pixels = bench.get(Store.PIXELS);
        maxDepth = setting.parameters().paths().maxDepth();
        kinds = KINDS_SAMPLED & ~(setting.parameters().lighting().bakeEmitters() ? KIND_AREA : 0);
    }

    void show(int pixel, int samples) {
        for (int sample = 0; sample < samples && maxDepth != 0; sample++) {
            add(pixel, sample);
        }
    }

    private void add(int pixel, int sample) {
        int at = PIXEL_STRIDE * pixel;
        startStream(STREAM_VIEW, pixel, sample);
        random.draw(0);
        camera.generate(pixel, random, ray, albedo);
        Found found = advance(1, true);
        if (found == Found.NOTHING && lights.escaped(ray.direction)) {
            emission.add(lights.sample.radiance.get());
        }
        albedo.fill(0);
        irradiance.fill(0);
        if (found == Found.SURFACE && maxDepth != 1) {
            light(at, sample);
        }
        Vec3 reflected = albedo.get().times(irradiance.get());
        if (!emission.get().plus(reflected).isFinite()) {
            nonFinite++;
            return;
        }
        Vec3.load(pixels, at + PIXEL_DIRECT).plus(emission.get()).store(pixels, at + PIXEL_DIRECT);
        Vec3.load(pixels, at + PIXEL_INDIRECT).plus(reflected).store(pixels, at + PIXEL_INDIRECT);
        Vec3.load(pixels, at + PIXEL_IRRADIANCE).plus(irradiance.get()).store(pixels, at + PIXEL_IRRADIANCE);
    }

    /** The volume lights what moves, and whatever has no texel with a value yet. */
    private void light(int at, int sample) {
        bsdf.albedo(albedo);
        albedo.scale(INV_PI);
        direct.estimate(surface, normal, kinds, random);
        emission.add(albedo.get().times(direct.irradiance.get()));
        pixels[at + PIXEL_QUERIED] += direct.queried;
        locate();
        boolean mapped = chart >= 0 && !isMoving();
        if (mapped && sample == 0) {
            pixels[at + PIXEL_TEXEL] = texelAt(setting.atlas(), inAtlas.x, inAtlas.y) + 1;
        }
        if (!mapped || !display.fetch(inAtlas, irradiance)) {
            volume.irradiance(surface.position, normal, irradiance);
            pixels[at + PIXEL_FROM_VOLUME]++;
        }
    }
}
