package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import org.joml.Vector3dc;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;

/** A light that is no shape. Intensity is in W/sr, irradiance in W/m^2 and radiance in W/(m^2 sr). */
public sealed interface Light {
    /** The range of a light that has none. */
    float UNBOUNDED = Float.POSITIVE_INFINITY;

    /** At a distance d the intensity is scaled by 1 - (d / range)^4, as in glTF, and beyond the range it is 0. */
    record Point(Vector3dc position, Vec3 intensity, float range) implements Light {
        public Point {
            requireColor(intensity);
            requireRange(range);
        }

        public Point(Vector3dc position, Vec3 intensity) {
            this(position, intensity, UNBOUNDED);
        }
    }

    /**
     * Shines along +z: fully within {@code beamWidth} of the axis, then fading linearly with the angle up to
     * {@code cutoffAngle}, both in degrees. The unit square of {@code projection} spans the cut-off cone. Its range
     * is as a point light's.
     */
    record Spot(
            Transform toWorld, Vec3 intensity, double beamWidth, double cutoffAngle, Texture projection, float range)
            implements Light {
        public Spot {
            requireColor(intensity);
            require(cutoffAngle > 0 && cutoffAngle <= 180, "the cut-off angle must lie between 0 and 180 degrees");
            require(beamWidth >= 0 && beamWidth <= cutoffAngle, "the beam width must lie between 0 and the cut-off");
            require(toWorld.determinant() != 0, "the light's transform flattens space");
            requireRange(range);
        }

        public Spot(Transform toWorld, Vec3 intensity, double beamWidth, double cutoffAngle, Texture projection) {
            this(toWorld, intensity, beamWidth, cutoffAngle, projection, UNBOUNDED);
        }
    }

    /** Parallel light that travels along {@code direction}. */
    record Directional(Vector3dc direction, Vec3 irradiance) implements Light {
        public Directional {
            requireColor(irradiance);
            require(direction.isFinite() && direction.length() > 0, "the light's direction is zero or not finite");
        }
    }

    /** Light from every direction, infinitely far away. */
    sealed interface Sky extends Light {}

    record Constant(Vec3 radiance) implements Sky {
        public Constant {
            requireColor(radiance);
        }
    }

    /**
     * A bilinear latitude-longitude map with +y up. Row j lies at theta = pi j / (height - 1); columns are
     * texel-centred, with u = atan2(x, -z) / 2 pi. Negative texels count as black.
     */
    record Environment(Texels texels, float scale, Transform toWorld) implements Sky {
        public Environment {
            require(texels.height() >= 2, "an environment map needs at least two rows");
            require(scale >= 0 && Float.isFinite(scale), "an environment map's scale must not be negative");
            require(toWorld.keepsAngles(1e-3), "an environment map can be turned or mirrored, but not squashed");
        }
    }

    private static void requireRange(float range) {
        require(range > 0, "a light's range must be positive; leave it out for a light that reaches everywhere");
    }

    private static void requireColor(Vec3 color) {
        require(color.isFinite() && color.min() >= 0, "a light's colour must be finite and not negative");
    }
}
