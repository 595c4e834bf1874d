// GGX and Beckmann distributions of facet normals m about +z, with Smith masking.
#include "bsdf/gaussian_slopes.glsl"
#include "math/warps.glsl"

// Below this, single precision no longer resolves the lobe.
const float MIN_ALPHA = 1e-4;

struct Facets {
    vec2 alpha;
    int flags; // FLAG_GGX, FLAG_BECKMANN, or neither if smooth
};

// A kernel that roughens smooth lobes needs GGX, whatever the scene has.
#ifndef ROUGHENS
#define ROUGHENS 0
#endif

#define hasFacets(flag) (((MATERIAL_FLAGS | ROUGHENS * FLAG_GGX) & (flag)) != 0)

bool isRough(Facets f) {
    return hasFacets(FLAG_GGX | FLAG_BECKMANN) && (f.flags & (FLAG_GGX | FLAG_BECKMANN)) != 0;
}

bool isGgx(Facets f) {
    return !hasFacets(FLAG_BECKMANN) || (hasFacets(FLAG_GGX) && (f.flags & FLAG_GGX) != 0);
}

// D(m), for m above the horizon: facet area per unit of surface area and solid angle.
float facetDensity(Facets f, vec3 m) {
    vec2 slope = m.xy / f.alpha;
    float slope2 = dot(slope, slope);
    float cos2 = m.z * m.z;
    if (isGgx(f)) {
        return 1.0 / (PI * f.alpha.x * f.alpha.y * square(slope2 + cos2));
    }
    return slope2 < 80.0 * cos2 ? exp(-slope2 / cos2) / (PI * f.alpha.x * f.alpha.y * cos2 * cos2) : 0.0;
}

// G1(w), from either side: the share of the facets that face w which are also seen from it.
float g1(Facets f, vec3 w) {
    vec2 across = f.alpha * w.xy;
    float cosine = abs(w.z);
    if (isGgx(f)) {
        return 2.0 * cosine / (cosine + sqrt(cosine * cosine + dot(across, across)));
    }
    return gaussianMasking(cosine, length(across));
}

// Finds the facet m that reflects wo into wi, or refracts it into the index eta, and gives the density of drawing wi.
float scatteringDensity(Facets f, vec3 wo, vec3 wi, bool refracts, float eta, out vec3 m) {
    vec3 halfway = wo + (refracts ? eta : 1.0) * wi;
    m = normalize(halfway) * signOf(halfway.z);
    float cosO = dot(wo, m);
    float cosI = -dot(wi, m);
    if (refracts && !(cosO > 0.0 && cosI > 0.0)) {
        return 0.0;
    }
    float jacobian = refracts ? cosO * square(eta) * cosI / dot(halfway, halfway) : 0.25;
    return facetDensity(f, m) * g1(f, wo) / wo.z * jacobian;
}

// A normal seen from w, above the horizon. Its density is G1(w) D(m) (w . m) / w.z.
vec3 sampleVisibleFacet(Facets f, vec3 w, vec2 u) {
    vec3 view = normalize(vec3(f.alpha * w.xy, w.z));
    vec3 m;
    if (isGgx(f)) {
        // Dupuy and Benyoub 2023: a hemisphere's visible normals are halfway to a spherical cap.
        float z = (1.0 - u.x) * (1.0 + view.z);
        m = circle(u.y, safeSqrt(1.0 - square(z - view.z)), z) + vec3(view.xy, 0.0);
    } else {
        float sine = length(view.xy);
        vec2 towards = sine > 0.0 ? view.xy / sine : vec2(1.0, 0.0);
        float along = sampleVisibleSlope(view.z, sine, u.x);
        m = vec3(inverseErf(2.0 * u.y - 1.0) * vec2(towards.y, -towards.x) - along * towards, 1.0);
    }
    return normalize(vec3(f.alpha * m.xy, m.z));
}
