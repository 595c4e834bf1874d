package org.twinlux.cpu.realtime;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Frame;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.realtime.OcclusionParameters;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.realtime.Tally;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.cpu.light.LightSample;
import org.twinlux.cpu.path.Shadows;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Tracer;

/** Ambient occlusion: the share of cosine-distributed rays that escape, and their mean direction. */
final class Occlusion extends Worker {
    /** Of the random stream. Paths use blocks from 0 upwards. */
    private static final int BLOCK = -1;

    private final Scope scope;
    private final OcclusionParameters parameters;
    private final SampleStream random;
    private final Surface surface;
    private final Shadows shadows;
    private final Hit hit = new Hit();
    private final Frame frame = new Frame();
    private final LightSample end = new LightSample();
    private final Var3 bent = new Var3();

    Occlusion(Scope scope) {
        this.scope = scope;
        parameters = scope.parameters().occlusion();
        random = new SampleStream(scope.parameters().path().sampler());
        surface = new Surface(scope.scene());
        shadows = new Shadows(scope.scene(), new Tracer(scope.setup().scene()));
    }

    @Override
    void work(int pixel) {
        int escaped = parameters.aoRays();
        bent.fill(0);
        if (scope.sheets().load(Sheet.HITS, scope.hitEntry(pixel, 0), hit)) {
            surface.moveTo(hit);
            surface.offset += (float) parameters.aoBias();
            frame.set(scope.get3(FramePlane.NORMAL, pixel));
            for (int i = 0; i < parameters.aoRays(); i++) {
                escaped -= escapes(pixel, i) ? 0 : 1;
            }
            bent.set(escaped > 0 ? bent.get().normalized() : frame.n.get());
        }
        scope.sheets().set(Sheet.OCCLUSION, pixel, 0, (float) escaped / parameters.aoRays());
        scope.sheets().set(Sheet.BENT_NORMAL, pixel, 0, bent.get());
    }

    private boolean escapes(int pixel, int ray) {
        random.start(scope.frame().seed(), pixel, scope.frame().index() * parameters.aoRays() + ray);
        random.draw(BLOCK);
        Vec3 up = scope.get3(FramePlane.GEOMETRIC_NORMAL, pixel);
        Vec3 direction = frame.toWorld(Warps.cosineHemisphere(random.get(0), random.get(1)));
        // A shading normal may lean a ray into its own surface, which then mirrors it.
        end.direction.set(direction.plus(2 * Floats.positive(-direction.dot(up)), up));
        end.target.set(surface.position
                .get()
                .plus(surface.offset, up)
                .plus((float) parameters.aoRange(), end.direction.get()));
        count(Tally.AO);
        boolean escapes = shadows.visible(surface, end, random, BLOCK);
        bent.add(end.direction.get().times(escapes ? 1 : 0));
        return escapes;
    }
}
