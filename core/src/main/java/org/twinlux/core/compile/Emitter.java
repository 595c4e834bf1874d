package org.twinlux.core.compile;

import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Texture;

/** A light, ready to sample. */
public sealed interface Emitter {
    /** Whether only light sampling can find it. */
    default boolean isDelta() {
        return this instanceof Point || this instanceof Spot || this instanceof Directional;
    }

    default boolean isDistant() {
        return this instanceof Directional || this instanceof ConstantSky || this instanceof SkyMap;
    }

    /** The share of a light's intensity that is left at a squared distance, given its range. */
    static float window(float distance2, float range) {
        float ratio2 = distance2 / (range * range);
        return ratio2 < 1 ? 1 - ratio2 * ratio2 : 0;
    }

    sealed interface Area extends Emitter {
        Texture radiance();
    }

    /**
     * Consecutive triangles, chosen by their area in the world.
     *
     * @param placement that takes them to the world if the mesh moves; -1 if they are stored in world space
     */
    record MeshArea(Texture radiance, int firstTriangle, Cdf triangles, float area, int placement) implements Area {}

    /**
     * A sphere, a disk or a cylinder.
     *
     * @param sphereRadius positive only for a true sphere that faces outwards, which can be sampled by solid angle
     * @param localDensity 1 over the quadric's own area and over the determinant of its frame
     */
    record QuadricArea(Texture radiance, int placement, float sphereRadius, float localDensity) implements Area {}

    /** The range may be infinite. */
    record Point(Vec3 position, Vec3 intensity, float range) implements Emitter {}

    /** Angles are in radians. */
    record Spot(
            Affine frame,
            Vec3 intensity,
            float beamWidth,
            float cutoffAngle,
            float tanCutoff,
            Texture projection,
            float range)
            implements Emitter {}

    record Directional(Vec3 towardsLight, Vec3 irradiance) implements Emitter {}

    record ConstantSky(Vec3 radiance) implements Emitter {}

    record SkyMap(Affine frame, SkyTables tables) implements Emitter {}
}
