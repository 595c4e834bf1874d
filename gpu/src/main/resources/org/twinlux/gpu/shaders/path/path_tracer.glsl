// The estimator: next-event estimation, MIS and Russian roulette. The kernel's arguments begin with PATH_ARGUMENTS.
// One that defines PATH_TAIL supplies estimateTail and onwardShare, which stand in for the rest of a path.
#include "camera/camera_rays.glsl"
#include "light/lights.glsl"
#include "path/path.glsl"
#include "path/path_log.glsl"
#include "path/shadows.glsl"

const float MAX_SURVIVAL = 0.95;

// A light sample that waits for its shadow ray, which is cast once the vertex's many values are no longer needed.
struct Connection {
    bool pending;
    Ray ray;
    LightSample light;
    vec3 radiance; // what reaches the camera if the light is visible
};

// As a ratio, which cannot overflow into infinity over infinity.
float heuristic(float pdf, float otherPdf) {
    float ratio = otherPdf / pdf;
    return 1.0 / (1.0 + (DIRECT == DIRECT_MIS_BALANCE ? ratio : ratio * ratio));
}

// With direct=bsdf, only delta lights are ever picked, so neither weight is asked for.
float lightWeight(float lightPdf, float bsdfPdf) {
    return DIRECT == DIRECT_LIGHT ? 1.0 : heuristic(lightPdf, bsdfPdf);
}

float bsdfWeight(float bsdfPdf, float lightPdf) {
    return DIRECT == DIRECT_LIGHT ? 0.0 : heuristic(bsdfPdf, lightPdf);
}

// Adds light that took this many rays to reach the camera.
void gather(inout Path path, vec3 radiance, int segments) {
    path.radiance += radiance;
#if ALL_LAYERS
    path.direct += segments <= 2 ? radiance : vec3(0.0);
#endif
}

void gatherEmission(inout Path path, LightSample light) {
    float weight = path.pdf > 0.0 && light.pdf > 0.0 ? bsdfWeight(path.pdf, light.pdf) : 1.0;
    logEmission(light, path.pdf, weight);
    gather(path, light.radiance * path.throughput * weight, path.depth);
}

Path startPath(ivec2 pixel, SampleStream stream) {
    Path path;
    path.depth = 1;
    path.crossings = 0;
    path.ray = cameraRay(pixel, stream, path.previous);
    path.throughput = vec3(1.0);
    path.pdf = 0.0;
    path.etaSquared = 1.0;
    path.radiance = vec3(0.0);
#ifdef PATH_TAIL
    path.onward = vec3(1.0);
#endif
#if ALL_LAYERS
    path.direct = path.albedo = path.normal = vec3(0.0);
    path.range = 0.0;
#endif
    return path;
}

void sampleLight(Path path, SampleStream stream, Surface surface, Bsdf bsdf, inout Connection c) {
    uvec2 bits = uvec2(randomBits(stream, path.depth, DIM_LIGHT_U), randomBits(stream, path.depth, DIM_LIGHT_V));
    if (sampleLights(surface.position, randomBits(stream, path.depth, DIM_LIGHT_PICK), bits, c.light)) {
        Scatter s = evaluateBsdf(bsdf, c.light.direction);
        vec3 value = s.value * c.light.radiance;
        float weight = c.light.delta ? 1.0 : lightWeight(c.light.pdf, s.pdf);
        logLightSample(c.light, s, weight);
        c.pending = sum(abs(value)) != 0.0;
        c.radiance = value * path.throughput * (weight / c.light.pdf);
        c.ray = shadowRay(surface, c.light);
        if (c.pending) {
            reserveVisible();
        }
    }
}

bool bounce(inout Path path, SampleStream stream, Surface surface, Bsdf bsdf) {
    vec2 u = vec2(random(stream, path.depth, DIM_BSDF_U), random(stream, path.depth, DIM_BSDF_V));
    Scatter s;
    if (!sampleBsdf(bsdf, u, random(stream, path.depth, DIM_LOBE), s)) {
        return false;
    }
    logBsdfSample(s);
#ifdef PATH_TAIL
    path.onward = onwardShare(bsdf, s);
#endif
    path.throughput *= s.value;
    path.etaSquared *= square(s.eta);
    if (!isFinite(path.throughput)) {
        path.radiance = vec3(INFINITY); // So that the sample is counted, even if it would find no light.
        return false;
    }
    float strength = largest(abs(path.throughput)) * path.etaSquared;
    if (path.depth >= rouletteFrom) {
        float survival = min(strength, MAX_SURVIVAL);
        logEntry(ENTRY_SURVIVAL, vec3(survival));
        if (random(stream, path.depth, DIM_ROULETTE) >= survival) {
            return false;
        }
        path.throughput /= survival;
    }
    path.ray = spawn(surface, s.wi);
    path.previous = surface.position;
    path.pdf = s.pdf;
    path.depth++;
    path.crossings = 0;
    return strength > 0.0;
}

// Whether the path has another ray to cast.
bool shade(inout Path path, SampleStream stream, Hit hit, inout Connection connection) {
    LightSample light;
    if (!exists(hit)) {
        if (escaped(path.ray.direction, light)) {
            gatherEmission(path, light);
        }
        return false;
    }
    Surface surface = surfaceAt(hit);
    logHit(hit, surface);
    if (emitted(surface, path.previous, path.ray.direction, light)) {
        gatherEmission(path, light);
    }
    bool last = path.depth == maxDepth;
#ifdef PATH_TAIL
    last = last || sum(path.onward) == 0.0;
#endif
    if (last && !partIs(surface, PART_MASKED) && path.depth > 1) {
        return false;
    }
    float choice = hasPart(PART_MASKED) && path.crossings > 0
        ? randomAtMask(stream, path.depth, false, path.crossings)
        : random(stream, path.depth, DIM_BLEND);
    Bsdf bsdf;
    int outcome = prepareBsdf(surface, path.ray.direction, choice, bsdf);
    logMaterial(outcome, bsdf);
#if PART_FLAGS & PART_MASKED
    if (outcome == CROSSES) {
        path.crossed = hit;
        path.crossings++;
        return true;
    }
#endif
#if ALL_LAYERS
    if (path.depth == 1) {
        path.albedo = outcome == SCATTERS ? albedoOf(bsdf.lobe) : vec3(0.0);
        path.normal = bsdf.frame[2];
        path.range = distance(surface.position, path.previous);
    }
#endif
    if (outcome != SCATTERS || last) {
        return false;
    }
#ifdef PATH_TAIL
    path.throughput *= path.onward;
    path.radiance += path.throughput * estimateTail(surface, bsdf, path.depth);
#endif
    if (!isSpecular(bsdf.lobe)) {
        sampleLight(path, stream, surface, bsdf, connection);
    }
    return bounce(path, stream, surface, bsdf);
}

// Casts the path's ray, and its vertex's shadow ray if there is one. The path's depth is 0 afterwards if it has ended.
void extend(inout Path path, SampleStream stream, inout uint shadowRays) {
    Connection c = Connection(false, path.ray, noLight(0), vec3(0.0));
    int depth = path.depth;
    logRay(path);
#if PART_FLAGS & PART_MASKED
    Hit hit = traceBeyond(path.ray, path.crossings > 0 ? path.crossed : RAY_START);
#else
    Hit hit = trace(path.ray);
#endif
    if (!shade(path, stream, hit, c)) {
        path.depth = 0;
    }
    if (c.pending) {
        shadowRays++;
        if (visible(c.ray, c.light, stream, depth)) {
            logVisible();
            gather(path, c.radiance, depth + 1);
        }
    }
}
