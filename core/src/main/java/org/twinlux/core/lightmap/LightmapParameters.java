package org.twinlux.core.lightmap;

import static org.twinlux.core.InputException.require;

import org.twinlux.core.atlas.AtlasSettings;
import org.twinlux.core.method.Parameter;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.scene.Film;

/** The baker's switches, by what they govern. */
public record LightmapParameters(
        Maps maps, Paths paths, Schedule schedule, Lighting lighting, Caches caches, Display display) {
    public LightmapParameters {
        require(
                paths.roulette() || paths.maxDepth() >= 0,
                "without roulette a path may never end: set max-depth as well");
    }

    /** What is baked. */
    public record Maps(
            @Parameter(
                    value = "0",
                    min = 0,
                    max = 1 << 22,
                    help = "About how many texels lie on surfaces; 0 is one for each pixel, from 4096 to 200,000")
            int texels,

            @Parameter(value = "8", min = 1, max = 24, help = "The most points in a texel from which paths start")
            int locations,

            @Parameter(value = "64", min = 1, max = 4096, help = "The most points that are tried to find those")
            int tries,

            @Parameter(
                    value = "0",
                    min = 0,
                    max = 16,
                    help = "Rings of texels around a chart, beyond those of a lookup")
            int padding,

            @Parameter(value = "false", help = "Give texels even to sides that neither the camera nor a lamp can reach")
            boolean bothSides,

            @Parameter(value = "12", off = "0", min = 0, max = 128, help = "Probes along the volume's longest side")
            int probes,

            @Parameter(value = "1", min = 1, max = 2, help = "The highest band of the probes' spherical harmonics")
            int shBand,

            @Parameter(
                    value = "volume",
                    help = "Whether what moves is left out of the bake and lit by the volume, or each move is an edit")
            Moving moving,

            @Parameter(
                    value = "true",
                    help = "Go on to the animation's next frame in each iteration, or stay at frame 0")
            boolean animated,

            @Parameter(value = "1", min = 0, help = "How far ambient occlusion looks, in the scene's units")
            double aoRange) {
        private static final int FEWEST_TEXELS = 4096;
        private static final int MOST_TEXELS = 200_000;

        /** {@code scale} multiplies the texels along each side. */
        AtlasSettings atlas(Film film, double scale) {
            int wanted = texels > 0 ? texels : Math.clamp(film.pixels(), FEWEST_TEXELS, MOST_TEXELS);
            return new AtlasSettings(Math.max(1, (int) (wanted * scale * scale)), locations, tries, padding, bothSides);
        }

        public int harmonics() {
            return (shBand + 1) * (shBand + 1);
        }
    }

    public enum Moving {
        VOLUME,
        EDIT
    }

    /** How one path is traced. */
    public record Paths(
            @Parameter(value = "-1", min = -1, help = "Longest path from the camera, as for path")
            int maxDepth,

            @Parameter(value = "true", help = "Draw directions by their cosine, not uniformly")
            boolean cosine,

            @Parameter(value = "sobol", off = "independent", help = PathParameters.Sampler.HELP)
            PathParameters.Sampler sampler,

            @Parameter(value = "true", help = "Sample area lights at each vertex; otherwise bounce rays must find them")
            boolean nextEvent,

            @Parameter(value = "true", help = "End dim paths early by Russian roulette")
            boolean roulette,

            @Parameter(
                    value = "true",
                    help = "Drop locations and paths that lie inside something, not count them as black")
            boolean dropBuried) {
        /** The number of the last vertex that a ray looks for, if the camera's is 1. A texel always casts one ray. */
        public int lastVertex() {
            return maxDepth < 0 ? Integer.MAX_VALUE : Math.max(maxDepth, 2);
        }
    }

    public enum Control {
        PREDICTIVE,
        PUBLISHED
    }

    /** Which texels get paths, and how many. */
    public record Schedule(
            @Parameter(value = "16", min = 1, max = 65_536, help = "Paths for each scheduled texel in an iteration")
            int paths,

            @Parameter(
                    value = "0",
                    min = 0,
                    help = "Milliseconds that an iteration should take, by changing its paths; 0 keeps runs repeatable")
            double budgetMs,

            @Parameter(value = "1024", min = 1, max = 65_536, help = "The most paths that a budget may allow a texel")
            int maxPaths,

            @Parameter(
                    value = "predictive",
                    help = "How a budget is held: by what a path last cost, or by the chapter's steps and dead band")
            Control controller,

            @Parameter(value = "true", help = "Schedule only the texels and probes that rays from the camera find")
            boolean viewPriority,

            @Parameter(value = "4", min = 1, max = 1024, help = "Pixels between those rays")
            int viewStride,

            @Parameter(
                    value = "false",
                    help = "Schedule exactly the texels that a study scores, as their reference does")
            boolean scoredOnly,

            @Parameter(value = "true", help = "Leave out texels that have converged")
            boolean culling,

            @Parameter(value = "0.05", min = 0, help = "A converged texel's relative error, at 95% confidence")
            double tolerance,

            @Parameter(value = "4", min = 2, max = 16, help = "Buckets of paths before a texel can count as converged")
            int minBuckets) {}

    /** How direct light is sampled. */
    public record Lighting(
            @Parameter(value = "true", help = "Query only the lights whose range touches a vertex's cell")
            boolean lightHash,

            @Parameter(value = "8", min = 1, max = 64, help = "Cells across the mean light's bounds")
            int hashDivisor,

            @Parameter(value = "524287", min = 1, max = 1 << 24, help = "Entries of the hash table")
            int hashSize,

            @Parameter(
                    value = "16",
                    off = "1",
                    min = 1,
                    max = 256,
                    help = "Samples of an area light that fills the view")
            int areaSamples,

            @Parameter(value = "false", help = "Put the direct light of emitting shapes into the map, not the view")
            boolean bakeEmitters) {}

    /** The direct light that is kept in texels. */
    public record Caches(
            @Parameter(value = "true", help = "Read direct light at a path's vertices from the caches")
            boolean caches,

            @Parameter(
                    value = "8",
                    off = "0",
                    min = 0,
                    max = 65_536,
                    help = "The most samples in a texel of the sun's cache")
            int sunSamples,

            @Parameter(value = "128", off = "0", min = 0, max = 65_536, help = "Likewise for the local lights")
            int localSamples,

            @Parameter(value = "128", off = "0", min = 0, max = 65_536, help = "Likewise for the sky")
            int skySamples,

            @Parameter(
                    value = "8",
                    min = 1,
                    max = 65_536,
                    help = "The most samples that an iteration adds to a cache's texel")
            int cacheRound,

            @Parameter(value = "1", min = 0.01, max = 8, help = "The caches' texels along a side, over the light map's")
            double cacheResolution) {}

    /** What is shown. None of it changes the bake, except that the caches are dilated too. */
    public record Display(
            @Parameter(value = "2", off = "0", min = 0, max = 32, help = "Rings of empty texels that are filled")
            int dilation,

            @Parameter(value = "3", off = "0", min = 0, max = 8, help = "Passes of the denoiser")
            int denoise,

            @Parameter(value = "false", help = "Denoise and dilate in every iteration, as part of its time")
            boolean preview,

            @Parameter(
                    value = "32",
                    min = 1,
                    max = 65_536,
                    help = "Samples a pixel of the camera's view, which is not timed")
            int viewSamples) {}
}
