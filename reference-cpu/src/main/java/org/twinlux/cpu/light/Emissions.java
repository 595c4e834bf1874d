package org.twinlux.cpu.light;

import static org.twinlux.core.math.Floats.PI;

import org.twinlux.core.compile.Ball;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Emitter;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Frame;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Ray;

/** Draws rays that leave the lights. */
public final class Emissions {
    /** The last sample's ray, of unit length. */
    public final Ray ray = new Ray();

    /** What it carries, in W: the mean over samples is the flux of all the lights. */
    public final Var3 flux = new Var3();

    private final Emitter[] emitters;
    private final Cdf picks;
    private final Ball bounds;
    private final AreaLights areas;
    private final Sky sky = new Sky(true);
    private final Spots spots = new Spots();
    private final LightSample arriving = new LightSample();
    private final Frame frame = new Frame();

    public Emissions(CompiledScene scene, Cdf picks) {
        emitters = scene.lights().emitters().toArray(Emitter[]::new);
        this.picks = picks;
        bounds = scene.bounds();
        areas = new AreaLights(scene);
    }

    /**
     * Picks a light and a ray, unless it carries nothing. The bits choose a point on a shape or in the sky, or how far a light with a range reaches; (u, v)
     * chooses a direction or, for a distant light, a point across the scene.
     */
    public boolean sample(int pick, int bitsU, int bitsV, float u, float v) {
        if (picks.isEmpty()) {
            return false;
        }
        int index = picks.choose(pick);
        ray.tMax = Float.POSITIVE_INFINITY;
        ray.fromTriangle = -1;
        switch (emitters[index]) {
            case Emitter.Area area -> leaveShape(area, bitsU, bitsV, u, v);
            case Emitter.Point point -> {
                ray.origin.set(point.position());
                ray.direction.set(Warps.sphere(u, v));
                flux.set(point.intensity().times(4 * PI));
                ray.tMax = reach(point.range(), bitsU);
            }
            case Emitter.Spot spot -> {
                leaveSpot(spot, u, v);
                ray.tMax = reach(spot.range(), bitsU);
            }
            case Emitter.Directional sun -> {
                arriving.direction.set(sun.towardsLight());
                flux.set(sun.irradiance());
                enterScene(u, v);
            }
            case Emitter.SkyMap _, Emitter.ConstantSky _ -> {
                sky.sample(emitters[index], bitsU, bitsV, arriving);
                flux.set(arriving.radiance.get().times(arriving.pdf > 0 ? 1 / arriving.pdf : 0));
                enterScene(u, v);
            }
        }
        flux.scale(1 / picks.probability(index));
        return flux.get().sum() > 0;
    }

    /** A ray gets beyond a distance with the chance {@link Emitter#window}. */
    private static float reach(float range, int bits) {
        return range * Floats.sqrt(Floats.sqrt(((bits >>> 8) + 1) * Floats.EPSILON));
    }

    private void leaveShape(Emitter.Area light, int bitsU, int bitsV, float u, float v) {
        Surface point = areas.sampleByArea(light, bitsU, bitsV);
        frame.set(point.normal.get());
        ray.direction.set(frame.toWorld(Warps.cosineHemisphere(u, v)));
        point.spawn(ray.direction, ray);
        flux.set(point.textures.color(light.radiance()).get().times(PI / AreaLights.areaDensity(light, point)));
    }

    private void leaveSpot(Emitter.Spot spot, float u, float v) {
        float oneMinusCos = 2 * Floats.square(Warps.sinTurns(spot.cutoffAngle() / (4 * PI)));
        Vec3 world = spot.frame().vectorToWorld(Warps.sphere(0.5f * u * oneMinusCos, v));
        float length = world.length();
        // A frame that scales unevenly stretches solid angle.
        float stretch = Math.abs(spot.frame().linear().determinant()) / (length * length * length);
        ray.origin.set(spot.frame().origin());
        ray.direction.set(world.times(1 / length));
        flux.set(spot.intensity().times(2 * PI * oneMinusCos * stretch));
        spots.shape(spot, ray.direction, 1, flux);
    }

    /** Starts on the disk that the scene presents to the arriving light. */
    private void enterScene(float u, float v) {
        frame.set(arriving.direction.get());
        Vec3 offset = frame.toWorld(Warps.disk(u, v)).plus(arriving.direction.get());
        ray.origin.set(bounds.center().plus(bounds.radius(), offset));
        ray.direction.set(arriving.direction.get().negated());
        flux.scale(bounds.crossSection());
    }
}
