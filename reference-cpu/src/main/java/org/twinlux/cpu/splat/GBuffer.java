package org.twinlux.cpu.splat;

import org.twinlux.core.compile.View;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.Planes;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.camera.Projection;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;
import org.twinlux.cpu.trace.Tracer;
import org.twinlux.cpu.trace.WideScene;

/** Finds the surface behind each pixel's centre. It looks through a mask wherever that is not fully opaque. */
final class GBuffer implements PixelPass {
    /** Bounds the slope of a surface that is seen edge on. */
    private static final float MIN_COS = 0.01f;

    private final SplatFrame frame;
    private final Projection projection;
    private final Projection oldProjection;
    private final Planes<float[]> planes;
    private final Tracer tracer;
    private final Surface surface;
    private final Bsdf bsdf;
    private final Ray ray = new Ray();
    private final Hit hit = new Hit();
    private long rays;

    GBuffer(SplatFrame frame, WideScene scene, Planes<float[]> planes) {
        this.frame = frame;
        this.planes = planes;
        projection = new Projection(frame.view());
        oldProjection = new Projection(frame.oldView());
        tracer = new Tracer(scene);
        surface = new Surface(scene.compiled());
        bsdf = new Bsdf(scene.compiled());
    }

    long rays() {
        return rays;
    }

    @Override
    public void run(int x, int y, int at) {
        View view = frame.view();
        Vec3 sight = projection.sight(x + 0.5f, y + 0.5f);
        Vec3 world = view.frame().vectorToWorld(sight);
        Vec3 eye = projection.toWorld(x, y, 0);
        ray.origin.set(eye.plus(view.nearClip(), world));
        ray.direction.set(world.normalized());
        ray.tMax = (view.farClip() - view.nearClip()) * world.length();
        ray.fromTriangle = -1;
        boolean found = findSurface();
        Vec3 back = ray.direction.get().negated();
        Vec3 position = found
                ? surface.position.get()
                : eye.plus(-frame.plan().lengths().horizon(), back);
        Vec3 before =
                found ? frame.motion().of(hit.placement, surface.partIndex()).pointToWorld(position) : position;
        float side = found ? Floats.sign(surface.normal.get().dot(back)) : 1;
        Vec3 screen = projection.toScreen(position);
        Vec3 old = oldProjection.toScreen(before);

        (found ? surface.shadingNormal.get().times(side) : back).store(planes.get(Plane.GUIDE), at);
        planes.get(Plane.GUIDE)[at + 3] = screen.z();
        new Vec3(old.x() - screen.x(), old.y() - screen.y(), old.z()).store(planes.get(Plane.MOTION), at);
        Vec3 n = view.frame()
                .linear()
                .transposeTimes(found ? surface.normal.get().times(side) : back);
        float rate = view.spanAt(screen.z()) * view.pitch() / Math.min(n.dot(sight), -MIN_COS * n.length());
        n.times(rate).store(planes.get(Plane.SLOPE), at);
    }

    private boolean findSurface() {
        while (true) {
            rays++;
            tracer.nearest(ray, hit);
            if (!hit.exists()) {
                return false;
            }
            surface.moveTo(hit);
            if (!surface.part().masked()
                    || bsdf.prepare(surface, ray.direction, Floats.ALMOST_ONE) != Bsdf.Outcome.CROSSES) {
                return true;
            }
            float remaining = ray.tMax - hit.t;
            surface.spawn(ray.direction, ray);
            ray.tMax = remaining;
        }
    }
}
