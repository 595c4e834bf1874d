package org.twinlux.cpu.light;

import static org.twinlux.core.math.Floats.PI;
import static org.twinlux.core.math.Floats.safeSqrt;
import static org.twinlux.core.math.Floats.sqrt;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Emitter;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Frame;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;

/** Samples emitting shapes: a sphere by the cone that it fills, and all else by area. */
final class AreaLights {
    /** From a sphere's own surface, or inside it, there is no cone. */
    private static final float WIDEST_CONE = 0.999f;

    private final CompiledScene scene;
    private final Surface point;
    private final Frame cone = new Frame();
    private final Var3 local = new Var3();

    AreaLights(CompiledScene scene) {
        this.scene = scene;
        point = new Surface(scene);
    }

    void sample(Emitter.Area light, Var3 from, int bits, float v, LightSample sample) {
        switch (light) {
            case Emitter.MeshArea mesh -> {
                int choice = mesh.triangles().choose(bits);
                float root = sqrt(mesh.triangles().remainder(bits, choice));
                point.moveToTriangle(mesh.firstTriangle() + choice, root * (1 - v), root * v);
            }
            case Emitter.QuadricArea quadric -> sampleQuadric(quadric, from, SampleStream.unit(bits), v);
        }
        Vec3 span = point.position.get().minus(from.get());
        float distance = span.length();
        sample.direction.set(span.times(1 / distance));
        if (point.normal.get().dot(span) < 0) {
            // A long ray's own rounding adds to the light's.
            sample.target.set(
                    point.position.get().plus(point.offset + 8 * Floats.EPSILON * distance, point.normal.get()));
            sample.radiance.set(point.textures.color(light.radiance()).get());
            sample.pdf = density(light, point, from);
        }
    }

    /** Of sampling a point of this light from {@code from}. */
    float density(Emitter.Area light, Surface at, Var3 from) {
        float byArea;
        switch (light) {
            case Emitter.MeshArea mesh -> byArea = 1 / mesh.area();
            case Emitter.QuadricArea quadric -> {
                float sin2 = coneSinSquared(quadric, from);
                if (sin2 > 0) {
                    return 1 / (2 * PI * oneMinusCos(sin2));
                }
                byArea = quadric.localDensity() / at.stretch;
            }
        }
        Vec3 span = at.position.get().minus(from.get());
        float distance2 = span.lengthSquared();
        float cos = Math.abs(at.normal.get().dot(span)) / sqrt(distance2);
        return byArea * distance2 / cos;
    }

    private void sampleQuadric(Emitter.QuadricArea light, Var3 from, float u, float v) {
        Placement.Exact exact = (Placement.Exact) scene.placements().get(light.placement());
        float sin2Max = coneSinSquared(light, from);
        if (sin2Max > 0) {
            float drop = u * oneMinusCos(sin2Max);
            float sin2 = drop * (2 - drop);
            // The angle at the centre between the viewer and the point that this direction meets.
            float cosAlpha = sin2 / sqrt(sin2Max) + (1 - drop) * safeSqrt(1 - sin2 / sin2Max);
            float sinAlpha = sqrt(sin2) * ((1 - drop) / sqrt(sin2Max) - safeSqrt(1 - sin2 / sin2Max));
            Affine frame = exact.frame();
            cone.set(from.get().minus(frame.origin()).normalized());
            local.set(frame.vectorToLocal(cone.toWorld(Warps.circle(v, sinAlpha, cosAlpha))));
        } else {
            switch (exact.quadric()) {
                case SPHERE -> local.set(Warps.sphere(u, v));
                case DISK -> local.set(Warps.disk(u, v));
                case CYLINDER -> local.set(Warps.circle(v, 1, u));
            }
        }
        point.moveToQuadric(light.placement(), local);
    }

    /** The squared sine of the half angle that the light fills, or 0 if it is sampled by area. */
    private float coneSinSquared(Emitter.QuadricArea light, Var3 from) {
        Vec3 center = scene.placements().get(light.placement()).frame().origin();
        float sin2 =
                Floats.square(light.sphereRadius()) / center.minus(from.get()).lengthSquared();
        return sin2 < WIDEST_CONE ? sin2 : 0;
    }

    private static float oneMinusCos(float sin2) {
        return sin2 / (1 + sqrt(1 - sin2));
    }
}
