// Scattering for paths that start at a light.
#include "bsdf/bsdf.glsl"

// As prepareBsdf, for light that arrives along a unit vector.
int prepareAdjointBsdf(Surface surface, vec3 incoming, float choice, out Bsdf bsdf) {
    return prepareBsdf(surface, incoming, choice, true, bsdf);
}

// The sample's value is the share of the flux that goes on, with Veach's correction for shading normals.
bool sampleAdjointBsdf(Surface surface, Bsdf bsdf, vec2 u, float choice, out Scatter s) {
    if (!sampleLobe(bsdf.lobe, bsdf.wo, u, choice, s)) {
        return false;
    }
    float cosOut = abs(s.wi.z);
    vec3 towardsLight = bsdf.frame * bsdf.wo;
    s.wi = normalize(bsdf.frame * s.wi);
    float geometric = abs(dot(s.wi, surface.normal)) / (abs(dot(towardsLight, surface.normal)) + 1e-12);
    // Flux, unlike radiance, is not concentrated by refraction.
    s.value *= square(s.eta) * geometric * abs(bsdf.wo.z) / (cosOut + 1e-12) * shadowing(bsdf, towardsLight);
    if (HAS_RELIEF && bsdf.guessWeight != 0.0) {
        bool invalid = dot(s.wi, bsdf.flatNormal) * dot(s.wi, bsdf.tiltedNormal) <= 0.0;
        s.value *= invalid == (bsdf.guessWeight < 0.0) ? abs(bsdf.guessWeight) : 0.0;
    }
    return true;
}
