package org.twinlux.cpu.realtime;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.path.Dimensions;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.realtime.Tally;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.camera.CameraRays;
import org.twinlux.cpu.light.LightSample;
import org.twinlux.cpu.light.Lights;
import org.twinlux.cpu.path.Path;
import org.twinlux.cpu.path.Shadows;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Tracer;

/** A pixel's first vertex, as its first path has it, and the light that it would get from a sample. */
final class Receiver {
    final Surface surface;
    final Bsdf bsdf;

    /** The last sample's radiance times its share beside BSDF sampling, over its density on its light. */
    final Var3 incident = new Var3();

    final SampleStream random;

    private final Scope scope;
    private final Worker owner;
    private final Lights lights;
    private final Shadows shadows;
    private final Blur blur;
    private final CameraRays[] cameras;
    private final Path path = new Path();

    Receiver(Scope scope, Worker owner) {
        this.scope = scope;
        this.owner = owner;
        surface = new Surface(scope.scene());
        bsdf = new Bsdf(scope.scene());
        random = new SampleStream(scope.parameters().path().sampler());
        lights = scope.lights();
        shadows = new Shadows(scope.scene(), new Tracer(scope.setup().scene()));
        blur = new Blur(scope, false);
        cameras = new CameraRays[] {
            new CameraRays(scope.setup().view()), new CameraRays(scope.frame().oldView())
        };
        path.depth = 1;
    }

    /** Goes to a pixel of this frame (age 0) or the last. False if light sampling is of no use there. */
    boolean moveTo(int pixel, int age) {
        if (!scope.sheets().load(Sheet.HITS, scope.hitEntry(pixel, age), path.hit)) {
            return false;
        }
        random.start(
                scope.frame().seed(),
                pixel,
                (scope.frame().index() - age) * scope.parameters().samples());
        cameras[age].generate(pixel, random, path.ray, path.previous);
        surface.moveTo(path.hit);
        random.draw(1);
        blur.start(pixel);
        return blur.prepare(bsdf, surface, path, random.get(Dimensions.BLEND)) == Bsdf.Outcome.SCATTERS
                && !bsdf.isSpecular();
    }

    /** Picks a light for the sample, and returns the probability of that pick, or 0 if it finds no light. */
    float pick(int pick, Reservoir sample) {
        path.side.set(bsdf.frame.n.get().times(bsdf.transmits() ? 0 : 1));
        boolean found = lights.sample(surface.position, path.side, pick, sample.bitsU, sample.bitsV);
        sample.light = lights.sample.light;
        sample.bitsU = lights.sample.bitsU;
        return found ? lights.sample.pdf / lights.sample.density : 0;
    }

    /** The luminance of the sample's unshadowed light. */
    float target(Reservoir sample) {
        return lights.sampleLight(sample.light, 1, surface.position, sample.bitsU, sample.bitsV) ? lastTarget() : 0;
    }

    /** The same, of the sample that was last picked. */
    float lastTarget() {
        LightSample light = lights.sample;
        bsdf.evaluate(light.direction);
        // The power heuristic, as if the reservoir picked this light for certain. The path's bounce takes the rest.
        float share = light.delta ? 1 : 1 / (1 + Floats.square(bsdf.pdf() / light.density));
        incident.set(light.radiance.get().times(share / light.density));
        float target = bsdf.value.get().times(incident.get()).abs().luminance();
        return target > Float.MIN_NORMAL && target < Float.POSITIVE_INFINITY ? target : 0;
    }

    /** Whether nothing opaque hides the last sample. A target may not be random, so masks count as clear. */
    boolean unblocked() {
        owner.count(Tally.RESERVOIR);
        return shadows.look(surface, lights.sample) != Tracer.Visibility.BLOCKED;
    }

    boolean visible() {
        owner.count(Tally.SHADOW);
        return shadows.visible(surface, lights.sample, random, 1);
    }
}
