// The estimator: next-event estimation, MIS and Russian roulette. The kernel's arguments begin with PATH_ARGUMENTS.
// One that defines PATH_TAIL supplies estimateTail and onwardShare, which stand in for the rest of a path.
// One that defines PATH_PREPARER supplies prepareVertex, which may blur textures and lobes.
#include "camera/camera_rays.glsl"
#include "light/lights.glsl"
#include "path/path.glsl"
#include "path/path_log.glsl"
#include "path/shadows.glsl"
#ifdef GUIDING
#include "guide/guide.glsl"
#endif
#ifdef CUTOFF
#include "cache/cutoff.glsl"
#endif

const float MAX_SURVIVAL = 0.95;

// A light sample that waits for its shadow ray, which is cast once the vertex's many values are no longer needed.
struct Connection {
    bool pending;
    Ray ray;
    LightSample light;
    vec3 incident; // the light's radiance times its MIS weight, over its density
    vec3 value; // f |cos|
    vec3 diffuse; // its diffuse part
    vec3 radiance; // what reaches the camera if the light is visible
};

Connection noConnection(Path path) {
    return Connection(false, path.ray, noLight(0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0));
}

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
#if DIRECT == DIRECT_RESTIR
    weight = path.resampledPdf > 0.0 ? bsdfWeight(path.resampledPdf, light.density) : weight;
#endif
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
#if DIRECT == DIRECT_RESTIR
    path.resampledPdf = 0.0;
#endif
    path.etaSquared = 1.0;
    path.radiance = vec3(0.0);
#ifdef LIGHT_TREE
    path.side = vec3(0.0);
#endif
#ifdef GUIDING
    path.worth = 0.0;
#endif
#ifdef CUTOFF
    path.spread = 0.0;
#endif
#ifdef PATH_TAIL
    path.onward = vec3(1.0);
#endif
#if ALL_LAYERS
    path.direct = path.albedo = path.normal = vec3(0.0);
    path.range = 0.0;
#endif
    return path;
}

vec3 sideOf(Bsdf bsdf) {
    return transmits(bsdf.lobe) ? vec3(0.0) : bsdf.frame[2];
}

// Without a bounce to share the light with, the sample takes all the weight.
void sampleLight(Path path, SampleStream stream, Surface surface, Bsdf bsdf, bool bounces, inout Connection c) {
    uvec2 bits = uvec2(randomBits(stream, path.depth, DIM_LIGHT_U), randomBits(stream, path.depth, DIM_LIGHT_V));
    uint pick = randomBits(stream, path.depth, DIM_LIGHT_PICK);
    float boost = 1.0;
#ifdef GUIDING
    boost = boostLights(pick);
#endif
    if (boost > 0.0 && sampleLights(surface.position, sideOf(bsdf), pick, bits, c.light)) {
        Scatter s = evaluateBsdf(bsdf, c.light.direction);
        float bouncePdf = s.pdf;
#ifdef GUIDING
        bouncePdf = guidedDensity(bsdf, c.light.direction, s.pdf);
#endif
        float weight = (c.light.delta || !bounces ? 1.0 : lightWeight(c.light.pdf, bouncePdf)) / boost;
        logLightSample(c.light, s, bouncePdf, weight);
        c.pending = sum(abs(s.value * c.light.radiance)) != 0.0;
        c.incident = c.light.radiance * (weight / c.light.pdf);
        c.value = s.value;
        c.diffuse = s.diffuse;
        c.radiance = s.value * c.incident * path.throughput;
        c.ray = shadowRay(surface, c.light);
        if (c.pending) {
            reserveVisible();
        }
    }
}

void sampleLight(Path path, SampleStream stream, Surface surface, Bsdf bsdf, inout Connection c) {
    sampleLight(path, stream, surface, bsdf, true, c);
}

// Draws the next direction with its weight, and sets the path's density.
bool scatter(inout Path path, SampleStream stream, Surface surface, Bsdf bsdf, out Scatter s) {
    vec2 u = vec2(random(stream, path.depth, DIM_BSDF_U), random(stream, path.depth, DIM_BSDF_V));
#ifdef GUIDING
    bool drawn = sampleGuided(bsdf, u, randomBits(stream, path.depth, DIM_LOBE), s, path.pdf);
#else
    bool drawn = sampleBsdf(bsdf, u, random(stream, path.depth, DIM_LOBE), s);
    path.pdf = s.pdf;
#endif
    if (!drawn) {
        return false;
    }
    logBsdfSample(s, path.pdf);
#ifdef GUIDING
    path.worth = worthAfter(path.worth, s);
#endif
#ifdef CUTOFF
    if (s.pdf > 0.0) {
        path.spread = 2.0 * sum(s.diffuse) >= sum(s.value) || path.spread > 0.0 ? 1.0 : roughnessOf(bsdf.lobe);
    }
#endif
#ifdef LIGHT_TREE
    path.side = sideOf(bsdf);
#endif
    return true;
}

void leave(inout Path path, Surface surface, vec3 direction) {
    path.ray = spawn(surface, direction);
    path.previous = surface.position;
#if DIRECT == DIRECT_RESTIR
    path.resampledPdf = 0.0;
#endif
    path.depth++;
    path.crossings = 0;
}

bool bounce(inout Path path, SampleStream stream, Surface surface, Bsdf bsdf) {
    Scatter s;
    if (!scatter(path, stream, surface, bsdf, s)) {
        return false;
    }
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
        // A guide knows better than the throughput what a path may still find. Neither may keep one alive for ever.
        float most = path.depth < GUIDE_DEEPEST ? 1.0 : MAX_SURVIVAL;
#ifdef GUIDING
        float survival = min(guide.promise, most);
        path.worth /= survival;
#else
        float survival = min(PATIENCE * strength, most);
#endif
        logEntry(ENTRY_SURVIVAL, vec3(survival));
        if (random(stream, path.depth, DIM_ROULETTE) >= survival) {
            return false;
        }
        path.throughput /= survival;
    }
    leave(path, surface, s.wi);
    return strength > 0.0;
}

int settleVertex(Path path, SampleStream stream, Surface surface, out Bsdf bsdf) {
    float choice = hasPart(PART_MASKED) && path.crossings > 0
        ? randomAtMask(stream, path.depth, false, path.crossings)
        : random(stream, path.depth, DIM_BLEND);
#ifdef PATH_PREPARER
    int outcome = prepareVertex(path, surface, choice, bsdf);
#else
    int outcome = prepareBsdf(surface, path.ray.direction, choice, bsdf);
#endif
    logMaterial(outcome, bsdf);
#ifdef GUIDING
    if (outcome == SCATTERS) {
        prepareGuide(surface.position, bsdf, path.ray.direction);
    }
#endif
    return outcome;
}

// Whether the path has another ray to cast.
bool shade(inout Path path, SampleStream stream, Hit hit, inout Connection connection) {
    LightSample light;
    if (!exists(hit)) {
        if (escaped(path.previous, sideOf(path), path.ray.direction, light)) {
            gatherEmission(path, light);
        }
        return false;
    }
    Surface surface = surfaceAt(hit);
    logHit(hit, surface);
    if (emitted(surface, path.previous, sideOf(path), path.ray.direction, light)) {
        gatherEmission(path, light);
    }
    bool last = path.depth == maxDepth;
#ifdef PATH_TAIL
    last = last || sum(path.onward) == 0.0;
#endif
    if (last && !partIs(surface, PART_MASKED) && path.depth > 1) {
        return false;
    }
    Bsdf bsdf;
    int outcome = settleVertex(path, stream, surface, bsdf);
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
    bool goesOn = true;
#ifdef CUTOFF
    vec3 rest;
    int verdict = judgeCutoff(path, stream, surface, bsdf, rest);
    goesOn = verdict == GOES_ON;
    path.radiance += goesOn ? vec3(0.0) : path.throughput * rest;
    if (verdict == ENDS) {
        return false;
    }
#endif
    if (!isSpecular(bsdf.lobe)) {
        sampleLight(path, stream, surface, bsdf, goesOn, connection);
    }
    return goesOn && bounce(path, stream, surface, bsdf);
}

Hit castRay(Path path) {
    logRay(path);
#if PART_FLAGS & PART_MASKED
    return traceBeyond(path.ray, path.crossings > 0 ? path.crossed : RAY_START);
#else
    return trace(path.ray);
#endif
}

// Shades what the path's ray met, and casts that vertex's shadow ray. The path's depth is 0 afterwards if it has ended.
void arrive(inout Path path, SampleStream stream, Hit hit, inout uint shadowRays) {
    Connection c = noConnection(path);
    int depth = path.depth;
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

void extend(inout Path path, SampleStream stream, inout uint shadowRays) {
    arrive(path, stream, castRay(path), shadowRays);
}
