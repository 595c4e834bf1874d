package org.twinlux.core.cache;

import org.twinlux.core.method.Parameter;

/** The switches of the caches that end long paths. Either cache is biased. */
public record CacheParameters(
        @Parameter(
                value = "none",
                off = "none",
                help = "What ends a path at its second rough hit: a hash of reflected radiance, or a grid of probes")
        Kind cache,

        @Parameter(value = "0.0625", min = 1e-6, max = 1, help = "Paths that train the cache, for each pixel and frame")
        double cacheRate,

        @Parameter(
                value = "0",
                min = 0,
                max = 512,
                help = "Cells along the scene's diagonal, or probes along its longest side; 0 suits the training paths")
        int cacheSide,

        @Parameter(
                value = "0.05",
                min = 0,
                max = 1,
                help = "The share of its history that the cache forgets each frame")
        double cacheForgetting,

        @Parameter(value = "8", min = 1, max = 1e6, help = "The samples that a cell of radiance needs to end a path")
        double cacheSamples,

        @Parameter(
                value = "0.6",
                min = 1e-6,
                max = 1,
                help = "A first bounce off a lobe with a lower alpha goes one vertex further before the cache")
        double cacheRoughness) {
    public enum Kind {
        NONE,
        RADIANCE,
        PROBE
    }

    public boolean isOn() {
        return cache != Kind.NONE;
    }
}
