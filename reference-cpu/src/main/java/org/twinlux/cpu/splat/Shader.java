package org.twinlux.cpu.splat;

import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Cost;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.Planes;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatParameters;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.path.PathSampler;
import org.twinlux.cpu.path.PathSetup;
import org.twinlux.cpu.path.Tail;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.WideScene;

/**
 * Traces one camera path a pixel. Where its first surface is lit by photons, the path only finds direct light, and
 * notes how the surface reflects light from their mean direction. Photons cannot be splatted onto what is seen in a
 * mirror or through glass, so there the path goes on for as many bounces as they have.
 */
final class Shader implements PixelPass, Tail {
    private final SplatFrame frame;
    private final SplatParameters parameters;
    private final Planes<float[]> planes;
    private final PathSampler paths;
    private final Var3 direction = new Var3();
    private final Var3 response = new Var3();
    private int bouncesLeft;
    private boolean splatted;

    Shader(SplatFrame frame, WideScene scene, Planes<float[]> planes) {
        this.frame = frame;
        this.planes = planes;
        parameters = frame.plan().parameters();
        paths = new PathSampler(
                new PathSetup(scene, frame.view(), frame.picks(), frame.plan().cameraPaths(), false), this);
    }

    Cost rays() {
        return paths.rays();
    }

    @Override
    public void run(int x, int y, int at) {
        direction.set(Vec3.load(planes.get(frame.plan().filtered().direction()), at));
        response.fill(0);
        bouncesLeft = frame.plan().bounces();
        paths.radiance(frame.seed(), at / Plane.CHANNELS, frame.index()).get().store(planes.get(Plane.SCRATCH), at);
        response.get().store(planes.get(Plane.SCRATCH_DIRECTION), at);
    }

    @Override
    public void estimate(Surface surface, Bsdf bsdf, int depth, Var3 radiance) {
        radiance.fill(0);
        splatted = depth == 1
                && !bsdf.isSpecular()
                && !bsdf.transmits()
                && !bsdf.isTranslucent()
                && !surface.part().masked();
        if (splatted) {
            respond(surface, bsdf);
        }
    }

    @Override
    public void onward(Bsdf bsdf, Var3 share) {
        boolean spread = bsdf.pdf() > 0;
        share.fill(spread && (splatted || bouncesLeft == 0) ? 0 : 1);
        bouncesLeft -= spread ? 1 : 0;
    }

    /** The irradiance holds the geometric cosine already, so one of the two is divided out. */
    private void respond(Surface surface, Bsdf bsdf) {
        float size = direction.get().abs().max();
        direction.set(size > 1e-30f ? direction.get().times(1 / size).normalized() : bsdf.frame.n.get());
        bsdf.evaluate(direction);
        Var3 normal = parameters.shadingNormals() ? surface.normal : bsdf.frame.n;
        float least = parameters.shadingNormals() ? 1 / (float) parameters.maxStretch() : 1e-6f;
        response.set(bsdf.value
                .get()
                .times(1 / Math.max(Math.abs(direction.get().dot(normal.get())), least)));
    }
}
