package org.twinlux.core.photon;

import org.twinlux.core.method.Parameter;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.scene.Film;

/** The progressive photon mapper's settings. */
public record PhotonParameters(
        @Parameter(value = "-1", min = -1, help = "Longest path, camera and photon segments together; -1 is unlimited")
        int maxDepth,

        @Parameter(value = "0", min = 0, max = 1 << 24, help = "Photons emitted in each pass; 0 is one for each pixel")
        int photons,

        @Parameter(
                value = "0",
                min = 0,
                max = 1e9,
                help = "The first radius, in the scene's units; 0 follows the pixels' footprint")
        double radius,

        @Parameter(value = "2", min = 0.001, max = 1000, help = "The first radius in pixel widths, if radius is 0")
        double footprint,

        @Parameter(
                value = "0.666667",
                min = 0.01,
                max = 1,
                off = "1",
                help = "How slowly the radius shrinks; 1 holds it fixed")
        double alpha,

        @Parameter(
                value = "epanechnikov",
                off = "box",
                help = "How a photon's weight falls with its distance: " + KernelProfile.NAMES)
        String kernel,

        @Parameter(value = "sphere", help = "The region in which photons count")
        Support support,

        @Parameter(value = "0.25", min = 0.001, max = 1, help = "The disc's or ellipsoid's half height over its radius")
        double flattening,

        @Parameter(value = "false", help = "Widen the kernel until it blurs as much as a box of the radius")
        boolean equalBlur,

        @Parameter(value = "0.35", min = 0, help = "Camera paths go on through surfaces that are no rougher than this")
        double glossy,

        @Parameter(value = "true", help = "End dim photons and camera paths early by Russian roulette")
        boolean roulette,

        @Parameter(value = "sobol", off = "independent", help = PathParameters.Sampler.HELP)
        PathParameters.Sampler sampler) {

    public PhotonParameters {
        var _ = KernelProfile.named(kernel);
    }

    /** On a plane all three are the same. They differ at corners and on curves. */
    public enum Support {
        /** By distance in the tangent plane, for photons near it on a surface that is turned by less than 45 degrees. */
        DISC,
        SPHERE,
        /** A sphere, flattened along the normal. */
        ELLIPSOID
    }

    public int photonsPerPass(Film film) {
        return photons > 0 ? photons : film.pixels();
    }

    /** A photon's height over the surface counts this much more than its distance along it, both squared. */
    public float heightWeight() {
        return support == Support.SPHERE ? 1 : (float) (1 / (flattening * flattening));
    }

    /** The most rays that a photon casts, which leaves one for the camera. */
    public int photonSegments() {
        return maxDepth < 0 ? Integer.MAX_VALUE : maxDepth - 1;
    }

    /** The path tracer that leads up to the photon map, and finds the direct light there. */
    public PathParameters cameraPaths() {
        return PathParameters.ofCamera(maxDepth, roulette, sampler);
    }
}
