package org.twinlux.core.splat;

import static org.twinlux.core.InputException.require;

import org.twinlux.core.method.Parameter;
import org.twinlux.core.photon.KernelProfile;

/** The splatter's switches. Lengths are shares of the scene's diagonal. */
public record SplatParameters(
        @Parameter(value = "-1", min = -1, help = "Longest path: 1 shows emitters, 2 is direct light, -1 is unlimited")
        int maxDepth,

        @Parameter(value = "false", help = "Give the mean over all frames, instead of the last frame")
        boolean average,

        @Parameter(value = "0", min = 0, help = "Photons emitted in a frame; 0 is three for every two pixels")
        int photons,

        @Parameter(value = "3", min = 0, max = 30, help = "Bounces of a photon, as far as max-depth allows")
        int bounces,

        @Parameter(
                value = "rsm",
                off = "traced",
                help = "Whether photons of point, spot and directional lights start from reflective shadow maps")
        FirstSegment firstSegment,

        @Parameter(
                value = "0",
                min = 0,
                max = 4096,
                help = "Side of a reflective shadow map, a power of two; 0 follows the photon count")
        int rsmSize,

        @Parameter(value = "true", help = "Draw texels of those maps by their reflected flux, instead of uniformly")
        boolean warping,

        @Parameter(value = "true", help = "End photons by Russian roulette, instead of dimming them")
        boolean roulette,

        @Parameter(value = "true", help = "Trace other photon paths in every frame")
        boolean newPaths,

        @Parameter(value = "true", help = "Store no photon that lies outside the view or faces away from the camera")
        boolean culling,

        @Parameter(value = "box", help = "How a photon's weight falls with its distance: " + KernelProfile.NAMES)
        String kernel,

        @Parameter(value = "true", help = "Shrink a kernel if the photon's last segment was short (s_l)")
        boolean lengthScaling,

        @Parameter(value = "true", help = "Size a kernel by the photon count of its screen tile (s_d)")
        boolean densityScaling,

        @Parameter(value = "true", help = "Stretch a kernel along a slanting photon's direction (s_u)")
        boolean stretchScaling,

        @Parameter(value = "4", min = 0.01, max = 1000, help = "Factor on every kernel's radius (n_tile)")
        double kernelScale,

        @Parameter(value = "16", min = 1, max = 4096, help = "Side of a tile in which photons are counted, in pixels")
        int tile,

        @Parameter(value = "0.25", min = 1e-6, help = "Segment length from which a kernel has its full size (l_max)")
        double maxLength,

        @Parameter(value = "0.0001", min = 1e-7, max = 1, help = "Least radius that density scaling gives (r_min)")
        double minRadius,

        @Parameter(value = "0.02", min = 1e-7, max = 1, help = "Greatest radius that density scaling gives (r_max)")
        double maxRadius,

        @Parameter(value = "0.002", min = 1e-7, max = 1, help = "The radius without density scaling")
        double radius,

        @Parameter(value = "5", min = 1, max = 1000, help = "Limit of the stretch, and of 1 / cos in shading (s_max)")
        double maxStretch,

        @Parameter(
                value = "0.25",
                off = "1",
                min = 0.001,
                max = 1000,
                help = "A kernel's axis along the normal, over its radius (s_n)")
        double thickness,

        @Parameter(value = "true", help = "Splat into blocks of 2x2 pixels")
        boolean halfResolution,

        @Parameter(
                value = "both",
                help = "Whether a kernel must hold a block's nearest and farthest point, or blocks alternate the two")
        BlockDepth blockDepth,

        @Parameter(value = "0.95", off = "0", min = 0, max = 0.9999, help = "Weight of earlier frames in irradiance")
        double history,

        @Parameter(value = "temporal", help = "Which filter's output the next frame blends with")
        HistorySource historySource,

        @Parameter(value = "1", min = 0, max = 1e6, help = "Tolerance of the filters for a step in depth (sigma_z)")
        double sigmaDepth,

        @Parameter(value = "32", min = 0, max = 1e4, help = "Exponent on the cosine between two normals (sigma_n)")
        double sigmaNormal,

        @Parameter(value = "4", off = "0", min = 0, max = 10, help = "Passes of the a-trous filter")
        int spatialPasses,

        @Parameter(
                value = "0.25",
                off = "0",
                min = 0,
                max = 1e9,
                help = "Standard deviations of detail that each a-trous pass gives back")
        double gamma,

        @Parameter(value = "true", help = "Swap the geometric cosine for the shading normal's")
        boolean shadingNormals,

        @Parameter(value = "1", min = 0, max = 1e6, help = "Artistic factor on the power of photons")
        double power,

        @Parameter(value = "0.95", off = "0", min = 0, max = 0.9999, help = "Weight of earlier frames in direct light")
        double directHistory) {
    public SplatParameters {
        var _ = KernelProfile.named(kernel);
        require(rsmSize == 0 || Integer.bitCount(rsmSize) == 1, "rsm-size must be a power of two, not %d", rsmSize);
        require(minRadius <= maxRadius, "min-radius (%s) must not exceed max-radius (%s)", minRadius, maxRadius);
    }

    public enum FirstSegment {
        RSM,
        TRACED
    }

    public enum BlockDepth {
        BOTH,
        ALTERNATE
    }

    public enum HistorySource {
        TEMPORAL,
        SPATIAL
    }
}
