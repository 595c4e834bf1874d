package org.twinlux.benchmarks;

import java.util.SplittableRandom;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.View;
import org.twinlux.core.math.Frame;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathParameters.Sampler;
import org.twinlux.cpu.camera.CameraRays;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;
import org.twinlux.cpu.trace.Tracer;
import org.twinlux.cpu.trace.WideScene;

/** Paths from random pixels that bounce diffusely, whatever the materials. They give benchmarks their rays and points. */
public final class Walks {
    private static final int BOUNCES = 4;

    /** The latest ray, and the point where it ended. */
    public final Ray ray = new Ray();

    public final Surface surface;

    private final View view;
    private final Tracer tracer;
    private final Hit hit = new Hit();
    private final SampleStream stream = new SampleStream(Sampler.INDEPENDENT);
    private final SplittableRandom random = new SplittableRandom(1);
    private int bounces = BOUNCES;

    public Walks(CompiledScene scene) {
        view = scene.view(scene.source().film());
        tracer = new Tracer(WideScene.of(scene));
        surface = new Surface(scene);
    }

    /** Casts the next ray, and tells whether it met a surface. */
    public boolean step() {
        if (bounces == BOUNCES || !hit.exists()) {
            bounces = 0;
            aimFromCamera(random.nextInt(view.width() * view.height()), ray);
        } else {
            bounces++;
            bounce();
        }
        tracer.nearest(ray, hit);
        if (hit.exists()) {
            surface.moveTo(hit);
        }
        return hit.exists();
    }

    /** Goes on to the next point on a surface. */
    public Hit land() {
        boolean landed;
        do {
            landed = step();
        } while (!landed);
        return hit;
    }

    boolean hasBounced() {
        return bounces > 0;
    }

    void aimFromCamera(int pixel, Ray into) {
        stream.start(Seed.of(1), pixel, 0);
        stream.draw(0);
        new CameraRays(view).generate(pixel % (view.width() * view.height()), stream, into, new Var3());
    }

    /** The geometric normal, towards the latest ray's origin. */
    Vec3 side() {
        Vec3 normal = surface.normal.get();
        return normal.dot(ray.direction.get()) < 0 ? normal : normal.negated();
    }

    private void bounce() {
        Frame frame = new Frame();
        frame.set(side());
        Var3 direction = new Var3();
        direction.set(frame.toWorld(Warps.cosineHemisphere(random.nextFloat(), random.nextFloat())));
        surface.spawn(direction, ray);
    }
}
