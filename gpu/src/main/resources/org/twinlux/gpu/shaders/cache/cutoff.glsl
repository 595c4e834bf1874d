// May end a path early, with what a cache knows of the rest. CUTOFF is the kind of cache. A kernel that trains it
// defines OWN_CUTOFF and supplies judgeCutoff.
#include "bsdf/bsdf.glsl"
#include "cache/probe_cache.glsl"
#include "cache/radiance_cache.glsl"
#include "path/path.glsl"

const int GOES_ON = 0;
const int ENDS = 1; // the radiance is all that the vertex reflects
const int ENDS_AFTER_LIGHT = 2; // the radiance lacks direct light, for which one last light is sampled

const float SHARPEST_CACHED = 0.3; // what a sharper reflection sends out depends too much on the direction

bool isCacheable(Lobe lobe) {
    return !transmits(lobe) && (hasBase(lobe) || roughnessOf(lobe) >= SHARPEST_CACHED);
}

// Judges a vertex that has been settled, once its emission is gathered.
int judgeCutoff(inout Path path, SampleStream stream, Surface surface, Bsdf bsdf, out vec3 radiance);

#ifndef OWN_CUTOFF
int judgeCutoff(inout Path path, SampleStream stream, Surface surface, Bsdf bsdf, out vec3 radiance) {
    radiance = vec3(0.0);
    if (path.spread < cache.leastSpread || !isCacheable(bsdf.lobe)) {
        return GOES_ON;
    }
#if CUTOFF == CACHE_RADIANCE
    return reflectedByCache(surface.position, path.previous, bsdf, radiance) ? ENDS : GOES_ON;
#else
    return reflectedByProbes(surface.position, bsdf, stream, path.depth, radiance) ? ENDS_AFTER_LIGHT : GOES_ON;
#endif
}
#endif
