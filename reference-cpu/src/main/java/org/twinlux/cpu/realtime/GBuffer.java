package org.twinlux.cpu.realtime;

import java.util.stream.Stream;
import org.twinlux.core.compile.View;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.path.PathParameters.Sampler;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.realtime.Tally;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.camera.CameraRays;
import org.twinlux.cpu.light.Lights;
import org.twinlux.cpu.path.Path;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Tracer;

/**
 * Finds each pixel's first surface and describes it to the denoiser. Nothing here is random: a mask is crossed only
 * where it is wholly clear, and what shows through it elsewhere is part of the specular signal.
 */
final class GBuffer extends Worker {
    /** Light is divided by an albedo, so one that may not be black is kept above this. */
    private static final float LEAST_ALBEDO = 1e-3f;

    private final Scope scope;
    private final View view;
    private final CameraRays camera;
    private final Reprojection reprojection;
    private final Tracer tracer;
    private final Lights lights;
    private final Surface surface;
    private final Bsdf bsdf;
    private final Blur blur;
    private final Sheet[] summedLayers;
    private final SampleStream unused = new SampleStream(Sampler.INDEPENDENT);
    private final Path path = new Path();
    private final Var3 emission = new Var3();
    private final Var3 albedo = new Var3();
    private final Var3 specularAlbedo = new Var3();
    private final Var3 color = new Var3();
    private final Var3 tint = new Var3();
    private float roughness;

    GBuffer(Scope scope) {
        this.scope = scope;
        view = scope.setup().view();
        camera = new CameraRays(view);
        reprojection = new Reprojection(scope);
        tracer = new Tracer(scope.setup().scene());
        lights = scope.lights();
        surface = new Surface(scope.scene());
        bsdf = new Bsdf(scope.scene());
        blur = new Blur(scope, false);
        summedLayers = Stream.of(Sheet.values())
                .filter(sheet -> sheet.isLayer() && sheet.size(scope.frame().plan()) > 0)
                .toArray(Sheet[]::new);
        path.depth = 1;
    }

    @Override
    void work(int pixel) {
        camera.generate(pixel, unused, path.ray, path.previous);
        blur.start(pixel);
        emission.fill(0);
        albedo.fill(0);
        specularAlbedo.fill(0);
        roughness = 1;
        path.hit.clear(0);
        if (scope.parameters().path().maxDepth() != 0 && findSurface(pixel)) {
            describeSurface(pixel);
        } else {
            describeBackground(pixel);
        }
        scope.sheets().store(Sheet.HITS, scope.hitEntry(pixel, 0), path.hit);
        scope.set(FramePlane.EMISSION, pixel, emission.get());
        scope.set(FramePlane.ALBEDO, pixel, albedo.get());
        scope.set(FramePlane.SPECULAR_ALBEDO, pixel, specularAlbedo.get());
        scope.planes().set(FramePlane.ROUGHNESS, pixel, roughness);
        clearSignals(pixel);
    }

    private boolean findSurface(int pixel) {
        for (int crossings = 0; ; crossings++) {
            count(Tally.PRIMARY);
            tracer.advance(path.ray, path.hit, crossings);
            if (!path.hit.exists()) {
                if (lights.escaped(path.previous, path.side, path.ray.direction)) {
                    emission.add(lights.sample.radiance.get());
                }
                return false;
            }
            surface.moveTo(path.hit);
            if (lights.emitted(surface, path.previous, path.ray.direction)) {
                emission.add(lights.sample.radiance.get());
            }
            Bsdf.Outcome outcome = blur.prepare(bsdf, surface, path, 0);
            if (outcome != Bsdf.Outcome.CROSSES || bsdf.chance() < 1) {
                Vec3 normal = bsdf.frame.n.get();
                scope.set(FramePlane.NORMAL, pixel, normal.times(-Floats.sign(normal.dot(path.ray.direction.get()))));
                describeMaterial(outcome);
                return true;
            }
        }
    }

    /** Of a blend or a partial mask, the first and the last choice stand for all. */
    private void describeMaterial(Bsdf.Outcome first) {
        float chance = bsdf.chance();
        addLobe(first);
        if (chance < 1) {
            addLobe(blur.prepare(bsdf, surface, path, Floats.ALMOST_ONE));
            albedo.set(atLeast(albedo.get()));
            specularAlbedo.set(atLeast(specularAlbedo.get()));
        }
    }

    private void addLobe(Bsdf.Outcome outcome) {
        if (outcome == Bsdf.Outcome.CROSSES) {
            specularAlbedo.add(Vec3.all(bsdf.chance()));
            roughness = 0;
        } else if (outcome == Bsdf.Outcome.SCATTERS) {
            bsdf.splitAlbedo(color, tint);
            albedo.add(color.get().times(bsdf.chance()));
            if (bsdf.roughness() < Float.POSITIVE_INFINITY) {
                specularAlbedo.add(atLeast(tint.get()).times(bsdf.chance()));
                roughness = Math.min(roughness, bsdf.roughness());
            }
        }
    }

    private static Vec3 atLeast(Vec3 a) {
        return new Vec3(Math.max(a.x(), LEAST_ALBEDO), Math.max(a.y(), LEAST_ALBEDO), Math.max(a.z(), LEAST_ALBEDO));
    }

    private void describeSurface(int pixel) {
        NoisyFrame planes = scope.planes();
        Vec3 normal =
                surface.normal.get().times(-Floats.sign(surface.normal.get().dot(path.ray.direction.get())));
        float depth = view.frame().pointToLocal(surface.position.get()).z();
        planes.set(FramePlane.DEPTH, pixel, depth);
        scope.set(FramePlane.GEOMETRIC_NORMAL, pixel, normal);
        planes.set(FramePlane.ID, pixel, ((surface.partIndex() + 4099 * (path.hit.placement + 1)) & 0x7fffff) + 1);

        // The tangent plane, met by the neighbours' rays.
        Vec3 local = view.frame().linear().transposeTimes(normal).normalized();
        Vec3 sight = view.frame().vectorToLocal(path.ray.direction.get());
        float slope = view.spanAt(depth) * view.pitch() / Math.min(local.dot(sight) / sight.z(), -1e-3f);
        planes.set(FramePlane.DEPTH_GRADIENT, pixel, slope * local.x(), slope * local.y());

        Affine backwards = scope.frame().shot().motion().of(path.hit.placement, surface.partIndex());
        scope.set(
                FramePlane.PREVIOUS_NORMAL,
                pixel,
                backwards.normalToWorld(normal).normalized());
        planes.set(
                FramePlane.PREVIOUS_DEPTH,
                pixel,
                reprojection.point(FramePlane.MOTION, pixel, surface.position, backwards));
    }

    private void describeBackground(int pixel) {
        NoisyFrame planes = scope.planes();
        planes.set(FramePlane.DEPTH, pixel, 0);
        planes.set(FramePlane.PREVIOUS_DEPTH, pixel, 0);
        planes.set(FramePlane.DEPTH_GRADIENT, pixel, 0, 0);
        planes.set(FramePlane.ID, pixel, 0);
        scope.set(FramePlane.NORMAL, pixel, Vec3.ZERO);
        scope.set(FramePlane.GEOMETRIC_NORMAL, pixel, Vec3.ZERO);
        scope.set(FramePlane.PREVIOUS_NORMAL, pixel, Vec3.ZERO);
        reprojection.direction(pixel, path.ray.direction);
    }

    /** Later passes add to these. */
    private void clearSignals(int pixel) {
        NoisyFrame planes = scope.planes();
        scope.set(FramePlane.DIRECT, pixel, Vec3.ZERO);
        scope.set(FramePlane.INDIRECT, pixel, Vec3.ZERO);
        scope.set(FramePlane.SPECULAR, pixel, Vec3.ZERO);
        planes.set(FramePlane.HIT_DISTANCE, pixel, 0);
        planes.set(
                FramePlane.SPECULAR_MOTION,
                pixel,
                planes.get(FramePlane.MOTION, pixel, 0),
                planes.get(FramePlane.MOTION, pixel, 1));
        for (Sheet layer : summedLayers) {
            scope.sheets().clear(layer, pixel);
        }
        if (scope.frame().plan().allLayers()) {
            scope.sheets().set(Sheet.MIP, pixel, 0, path.hit.exists() ? surface.textures.level : 0);
        }
    }
}
