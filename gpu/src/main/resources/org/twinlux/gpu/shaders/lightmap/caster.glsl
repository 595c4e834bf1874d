// The walk from surface to surface, on which every pass that casts rays builds.
#include "lightmap/atlas_map.glsl"
#include "light/lights.glsl"
#include "path/shadows.glsl"

const int NOTHING = 0;
const int BLACK = 1; // the back of a one-sided surface
const int SURFACE = 2;

uint rays = 0u;
uint shadowRays = 0u;

struct Vertex {
    Hit hit;
    Surface surface;
    vec3 normal; // the shading normal on the side whose light is wanted
    bool back; // whether that side is the back
    vec3 albedo;
};

SampleStream streamOf(uint seed, int stream, int owner, int index) {
    return startStream(seed, (uint(stream) << STREAM_SHIFT) + uint(owner), uint(index));
}

// The nth of the locations whose bits are set.
int nthOpen(int open, int n) {
    for (int i = 0; i < n; i++) {
        open &= open - 1;
    }
    return findLSB(open);
}

Vertex atLocation(Atlas of, int texel, int choice) {
    int location = of.firstLocations.at[texel] + choice;
    int chart = of.charts.at[texel];
    Hit hit = Hit(0.0, of.chartPlacements.at[chart], of.locationTriangles.at[location], of.locationPoints.at[location]);
    Surface surface = surfaceAt(hit);
    bool back = (chart & 1) != 0;
    return Vertex(hit, surface, back ? -surface.shadingNormal : surface.shadingNormal, back, vec3(0.0));
}

vec2 directionNumbers(SampleStream stream, int vertex) {
    return vec2(random(stream, vertex, DIM_BSDF_U), random(stream, vertex, DIM_BSDF_V));
}

// Aims a ray into the hemisphere of the normal, and returns the cosine over pi times its density.
float scatter(Vertex from, vec2 u, out Ray ray) {
    // The height of a uniform direction is uniform, and that of a cosine-weighted one the root of that.
    vec3 local = sampleCosineHemisphere(vec2(cosine ? u.x : min(u.x * (2.0 - u.x), 1.0), u.y));
    ray = spawn(from.surface, frameAround(from.normal) * local);
    return cosine ? 1.0 : 2.0 * (1.0 - u.x);
}

// Follows a ray, through masks, to the vertex of this number. The emission is that of the kinds of light sought.
int advance(Ray ray, SampleStream stream, int vertex, int sought, out Vertex v, out vec3 emission) {
    emission = vec3(0.0);
    LightSample light;
    v.hit = RAY_START;
    for (int crossings = 0;; crossings++) {
        rays++;
        v.hit = traceBeyond(ray, hasPart(PART_MASKED) ? v.hit : RAY_START);
        if (!exists(v.hit)) {
            if ((sought & KIND_SKY) != 0 && escaped(ray.direction, light)) {
                emission += light.radiance;
            }
            return NOTHING;
        }
        v.surface = surfaceAt(v.hit);
        if ((sought & KIND_AREA) != 0 && emitted(v.surface, ray.origin, ray.direction, light)) {
            emission += light.radiance;
        }
        float choice = crossings > 0 ? randomAtMask(stream, vertex, false, crossings) : random(stream, vertex, DIM_BLEND);
        Bsdf bsdf;
        int outcome = prepareBsdf(v.surface, ray.direction, choice, bsdf);
        if (!hasPart(PART_MASKED) || outcome != CROSSES) {
            v.normal = bsdf.frame[2];
            v.back = dot(ray.direction, v.surface.normal) > 0.0 != isTranslucent(bsdf);
            v.albedo = albedoOf(bsdf.lobe);
            return outcome == SCATTERS ? SURFACE : BLACK;
        }
    }
}

bool isMoving(Vertex v) {
    return moving.at[v.hit.placement + 1] != 0;
}

void reportRays() {
    count(COUNT_RAYS, rays);
    count(COUNT_SHADOW_RAYS, shadowRays);
    reportCuts();
}
