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
import org.twinlux.core.scene.Texture;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;

/** Samples emitting shapes: a sphere by the cone that it fills, and all else by area. */
public final class AreaLights {
    /** From a sphere's own surface, or inside it, there is no cone. */
    public static final float WIDEST_CONE = 0.999f;

    /** Of a sphere's radius: how far rounding, and the uneven scaling that it is allowed, can move its surface. */
    public static final float ROUNDNESS = 3e-5f;

    private final Placement[] placements;
    private final Surface point;
    private final Frame cone = new Frame();
    private final Var3 local = new Var3();

    AreaLights(CompiledScene scene) {
        placements = scene.placements().toArray(Placement[]::new);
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
                switch (((Placement.Exact) placements[quadric.placement()]).quadric()) {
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
        float cos = -point.normal.get().dot(sample.direction.get());
        if (cos > 0) {
            // A long ray's own rounding adds to the light's.
            sample.target.set(
                    point.position.get().plus(point.offset + 8 * Floats.EPSILON * distance, point.normal.get()));
            sample.radiance.set(point.textures.color(light.radiance()).get());
            sample.pdf = density(light, point, sin2, distance, cos);
        }
    }

    /** Of sampling a point of this light from {@code from}. */
    float density(Emitter.Area light, Surface at, Var3 from) {
        Vec3 span = at.position.get().minus(from.get());
        float distance = span.length();
        return density(
                light,
                at,
                coneSinSquared(light, from),
                distance,
                Math.abs(at.normal.get().dot(span)) / distance);
    }

    private static float density(Emitter.Area light, Surface at, float coneSinSquared, float distance, float cos) {
        return coneSinSquared > 0
                ? 1 / (2 * PI * oneMinusCos(coneSinSquared))
                : areaDensity(light, at) * distance * distance / cos;
    }

    private void sampleCone(Emitter.QuadricArea light, Var3 from, float sin2Max, float u, float v) {
        float drop = u * oneMinusCos(sin2Max);
        float sin2 = drop * (2 - drop);
        // The angle at the centre between the viewer and the point that this direction meets.
        float inverseSinMax = 1 / sqrt(sin2Max);
        float chord = safeSqrt(1 - sin2 / sin2Max);
        float cosAlpha = sin2 * inverseSinMax + (1 - drop) * chord;
        float sinAlpha = sqrt(sin2) * ((1 - drop) * inverseSinMax - chord);
        Affine frame = placements[light.placement()].frame();
        cone.set(from.get().minus(frame.origin()).normalized());
        Vec3 normal = cone.toWorld(Warps.circle(v, sinAlpha, cosAlpha));
        if (light.radiance() instanceof Texture.Constant) {
            point.normal.set(normal);
            point.position.set(frame.origin().plus(light.sphereRadius(), normal));
            point.offset = ROUNDNESS * light.sphereRadius()
                    + 8 * Floats.EPSILON * normal.abs().dot(point.position.get().abs());
        } else {
            local.set(frame.vectorToLocal(normal));
            point.moveToQuadric(light.placement(), local);
        }
    }

    /** The squared sine of the half angle that the light fills, or 0 if it is sampled by area. */
    private float coneSinSquared(Emitter.Area light, Var3 from) {
        if (!(light instanceof Emitter.QuadricArea quadric)) {
            return 0;
        }
        Vec3 center = placements[quadric.placement()].frame().origin();
        float sin2 =
                Floats.square(quadric.sphereRadius()) / center.minus(from.get()).lengthSquared();
        return sin2 < WIDEST_CONE ? sin2 : 0;
    }

    private static float oneMinusCos(float sin2) {
        return sin2 / (1 + sqrt(1 - sin2));
    }
}
