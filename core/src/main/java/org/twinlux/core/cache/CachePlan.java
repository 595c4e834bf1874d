package org.twinlux.core.cache;

import static org.twinlux.core.InputException.require;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.lightmap.ProbeGrid;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.scene.Film;

/**
 * The shape of a cache, which stays for all frames. Its table has entries of floats. Training paths add to sums of
 * 64-bit integers, so that their order leaves no mark, and each frame's sums are then blended into the table.
 */
public sealed interface CachePlan {
    /** The scene's typical radiance is this in the sums. */
    int TYPICAL = 1 << 14;

    /** No sample adds more than 2 to this power. */
    int SAMPLE_BITS = 42;

    /** The plan of a cache that is on. */
    static CachePlan of(CacheParameters cache, PathParameters path, CompiledScene scene, Film film) {
        int paths = (int) Math.ceil(cache.cacheRate() * film.pixels());
        int depth = path.maxDepth() < 0 ? Hash.DEEPEST : path.maxDepth();
        if (cache.cache() == CacheParameters.Kind.RADIANCE) {
            int side =
                    cache.cacheSide() > 0 ? cache.cacheSide() : Math.clamp(Math.round(Math.sqrt(paths) / 2), 12, 256);
            return new Hash(cache, paths, depth, 2 * scene.bounds().radius() / side, Math.max(4 * side * side, 1024));
        }
        require(
                path.direct() != PathParameters.Direct.BSDF,
                "cache=probe leaves direct light to a light sample, so it does not go with direct=bsdf");
        require(cache.cacheSide() <= Probes.MOST, "cache=probe takes a cache-side of up to %d", Probes.MOST);
        int updates = Math.ceilDiv(paths, Probes.RAYS);
        int side =
                cache.cacheSide() > 0 ? cache.cacheSide() : Math.clamp(Math.round(2 * StrictMath.cbrt(updates)), 4, 32);
        ProbeGrid grid = ProbeGrid.around(scene, side);
        return new Probes(cache, grid, Math.min(updates, grid.count()), depth);
    }

    /** What radiance is multiplied by in the sums of one frame. */
    static float scale(CompiledScene frame) {
        return (float) (TYPICAL / frame.typicalRadiance());
    }

    CacheParameters parameters();

    /** Training paths in each frame. */
    int paths();

    /** Their greatest depth. */
    int trainingDepth();

    /** The entries that a frame blends. */
    int updates();

    int tableSize();

    int sumsSize();

    /**
     * Reflected radiance, by cell and by the face of a cube that the normal meets. A key lives in any slot of its bucket.
     *
     * @param depth that of the image's paths
     * @param cell its edge
     */
    record Hash(CacheParameters parameters, int paths, int depth, float cell, int buckets) implements CachePlan {
        /** Stands for an unlimited depth. */
        static final int DEEPEST = 64;

        public static final int BUCKET = 4;

        /** A training path records its vertices down to this one. */
        public static final int RECORDED = 4;

        /** In the table an odd number below 2^24, or 0 if the slot is free. In the sums, the highest that claims it. */
        public static final int KEY = 0;

        /** These are sums over samples, in which older frames count less. */
        public static final int COUNT = 1;

        public static final int RADIANCE = 2;
        public static final int ALBEDO = 5;
        public static final int STRIDE = 8;

        /** The bounces whose light a sample holds: those that are left to a path at its second vertex. */
        public int window() {
            return depth - 2;
        }

        @Override
        public int trainingDepth() {
            return RECORDED + window();
        }

        @Override
        public int updates() {
            return BUCKET * buckets;
        }

        @Override
        public int tableSize() {
            return STRIDE * updates();
        }

        @Override
        public int sumsSize() {
            return tableSize();
        }
    }

    /** Arriving indirect radiance as spherical harmonics, and the distance to surfaces. Probes are updated in turn. */
    record Probes(CacheParameters parameters, ProbeGrid grid, int updates, int trainingDepth) implements CachePlan {
        static final int MOST = 64;

        /** An update casts one ray through each texel of an octahedral map. */
        public static final int MAP_SIDE = 8;

        public static final int RAYS = MAP_SIDE * MAP_SIDE;
        public static final int HARMONICS = 9;

        /** A probe's ray looks for this vertex, since paths mostly end at the one before. */
        public static final int FIRST_DEPTH = 3;

        /** The updates so far. */
        public static final int COUNT = 0;

        public static final int COEFFICIENTS = 1;

        /** Three means for each texel: of the distance in spacings, of its square, and of escaping to the sky. */
        public static final int MOMENTS = COEFFICIENTS + 3 * HARMONICS;

        public static final int STRIDE = MOMENTS + 3 * RAYS;

        /** The first probe that a frame updates. */
        public int first(int frame) {
            return (int) ((long) frame * updates % Math.max(grid.count(), 1));
        }

        /** An update makes up for all the frames since the last. */
        public float leastBlend() {
            return (float) (1 - StrictMath.pow(1 - parameters.cacheForgetting(), (double) grid.count() / updates));
        }

        @Override
        public int paths() {
            return RAYS * updates;
        }

        @Override
        public int tableSize() {
            return STRIDE * grid.count();
        }

        @Override
        public int sumsSize() {
            return 3 * HARMONICS * updates;
        }
    }
}
