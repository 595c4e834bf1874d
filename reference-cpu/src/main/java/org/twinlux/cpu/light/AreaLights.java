package org.twinlux.cpu.light;

import static org.twinlux.core.math.Floats.PI;
import static org.twinlux.core.math.Floats.safeSqrt;
import static org.twinlux.core.math.Floats.sqrt;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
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

    /** A point that is uniform over a mesh, or over a quadric in its own frame. It holds until the next call. */
    @CanIgnoreReturnValue
    Surface sampleByArea(Emitter.Area light, int bitsU, int bitsV) {
        float v = SampleStream.unit(bitsV);
        switch (light) {
            case Emitter.MeshArea mesh -> {
                int choice = mesh.triangles().choose(bitsU);
                float root = sqrt(mesh.triangles().remainder(bitsU, choice));
                point.moveToTriangle(mesh.firstTriangle() + choice, root * (1 - v), root * v);
                if (mesh.placement() >= 0) {
                    point.place(mesh.placement());
                }
            }
            case Emitter.QuadricArea quadric -> {
                float u = SampleStream.unit(bitsU);
                switch (((Placement.Exact) scene.placements().get(quadric.placement())).quadric()) {
                    case SPHERE -> local.set(Warps.sphere(u, v));
                    case DISK -> local.set(Warps.disk(u, v));
                    case CYLINDER -> local.set(Warps.circle(v, 1, u));
                }
                point.moveToQuadric(quadric.placement(), local);
            }
        }
        return point;
    }

    /** Of {@link #sampleByArea}, by area in the world. */
    static float areaDensity(Emitter.Area light, Surface at) {
        return switch (light) {
            case Emitter.MeshArea mesh -> 1 / mesh.area();
            case Emitter.QuadricArea quadric -> quadric.localDensity() / at.stretch;
        };
    }

    void sample(Emitter.Area light, Var3 from, int bitsU, int bitsV, LightSample sample) {
        float sin2 = coneSinSquared(light, from);
        if (sin2 > 0) {
            sampleCone((Emitter.QuadricArea) light, from, sin2, SampleStream.unit(bitsU), SampleStream.unit(bitsV));
        } else {
            sampleByArea(light, bitsU, bitsV);
        }
        Vec3 span = point.position.get().minus(from.get());
        float distance = span.length();
        sample.direction.set(span.times(1 / distance));
        if (point.normal.get().dot(span) < 0) {
            // A long ray's own rounding adds to the light's.
            sample.target.set(
                    point.position.get().plus(point.offset + 8 * Floats.EPSILON * distance, point.normal.get()));
            sample.radiance.set(point.textures.color(light.radiance()).get());
            sample.pdf = density(light, point, from, sin2);
        }
    }

    /** Of sampling a point of this light from {@code from}. */
    float density(Emitter.Area light, Surface at, Var3 from) {
        return density(light, at, from, coneSinSquared(light, from));
    }

    private static float density(Emitter.Area light, Surface at, Var3 from, float coneSinSquared) {
        if (coneSinSquared > 0) {
            return 1 / (2 * PI * oneMinusCos(coneSinSquared));
        }
        Vec3 span = at.position.get().minus(from.get());
        float distance2 = span.lengthSquared();
        float cos = Math.abs(at.normal.get().dot(span)) / sqrt(distance2);
        return areaDensity(light, at) * distance2 / cos;
    }

    private void sampleCone(Emitter.QuadricArea light, Var3 from, float sin2Max, float u, float v) {
        float drop = u * oneMinusCos(sin2Max);
        float sin2 = drop * (2 - drop);
        // The angle at the centre between the viewer and the point that this direction meets.
        float chord = safeSqrt(1 - sin2 / sin2Max);
        float cosAlpha = sin2 / sqrt(sin2Max) + (1 - drop) * chord;
        float sinAlpha = sqrt(sin2) * ((1 - drop) / sqrt(sin2Max) - chord);
        Affine frame = scene.placements().get(light.placement()).frame();
        cone.set(from.get().minus(frame.origin()).normalized());
        local.set(frame.vectorToLocal(cone.toWorld(Warps.circle(v, sinAlpha, cosAlpha))));
        point.moveToQuadric(light.placement(), local);
    }

    /** The squared sine of the half angle that the light fills, or 0 if it is sampled by area. */
    private float coneSinSquared(Emitter.Area light, Var3 from) {
        if (!(light instanceof Emitter.QuadricArea quadric)) {
            return 0;
        }
        Vec3 center = scene.placements().get(quadric.placement()).frame().origin();
        float sin2 =
                Floats.square(quadric.sphereRadius()) / center.minus(from.get()).lengthSquared();
        return sin2 < WIDEST_CONE ? sin2 : 0;
    }

    private static float oneMinusCos(float sin2) {
        return sin2 / (1 + sqrt(1 - sin2));
    }
}
