// The path tracer, with filtered textures and regularised lobes as far as those are switched on.
#include "realtime/ray_cone.glsl"
#include "bsdf/bsdf.glsl"

#define PATH_PREPARER

RayCone cone;
bool bouncedRough;

void startBlur(int pixel) {
    cone = startCone(pixel);
    bouncedRough = false;
}

int prepareVertex(Path path, Surface surface, float choice, out Bsdf bsdf) {
#ifdef MIPS
    textureLevel = 0.0;
    textureFootprint = footprintOn(cone, surface, path);
#endif
    int outcome = prepareBsdf(surface, path.ray.direction, choice, bsdf);
#ifdef MIPS
    textureFootprint = 0.0; // Light sampling reads emitters unfiltered, so hits must too.
#endif
#if ROUGHENS
    bouncedRough = bouncedRough || path.pdf > 0.0;
    if (bouncedRough && !audit && outcome == SCATTERS) {
        roughen(bsdf.lobe, leastAlpha);
    }
#endif
    return outcome;
}

#include "path/path_tracer.glsl"
