package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import org.joml.Vector3dc;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;

/** A light that is no shape. Intensity is in W/sr, irradiance in W/m^2 and radiance in W/(m^2 sr). */
public sealed interface Light {
    record Point(Vector3dc position, Vec3 intensity) implements Light {
        public Point {
            requireColor(intensity);
        }
    }

    /**
     * Shines along +z: fully within {@code beamWidth} of the axis, then fading linearly with the angle up to
     * {@code cutoffAngle}, both in degrees. The unit square of {@code projection} spans the cut-off cone.
     */
    record Spot(Transform toWorld, Vec3 intensity, double beamWidth, double cutoffAngle, Texture projection)
            implements Light {
        public Spot {
            requireColor(intensity);
            require(cutoffAngle > 0 && cutoffAngle <= 180, "the cut-off angle must lie between 0 and 180 degrees");
            require(beamWidth >= 0 && beamWidth <= cutoffAngle, "the beam width must lie between 0 and the cut-off");
            require(toWorld.determinant() != 0, "the light's transform flattens space");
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

    private static void requireColor(Vec3 color) {
        require(color.isFinite() && color.min() >= 0, "a light's colour must be finite and not negative");
    }
}
