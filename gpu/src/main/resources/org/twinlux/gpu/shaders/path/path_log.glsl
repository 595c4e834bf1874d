// Takes down a path as PathEntry records, in a kernel that defines REPLAY and has the argument "IVec4Log records".
// In any other, these functions are empty.
#include "bsdf/bsdf.glsl"
#include "light/light_sample.glsl"
#include "path/path.glsl"

#ifdef REPLAY
int recordCount = 0;
int visibleRecord = 0;

void logEntry(int entry, ivec3 words) {
    records.at[recordCount++] = ivec4(entry, words);
}

void logEntry(int entry, vec3 value) {
    logEntry(entry, floatBitsToInt(value));
}

void logRay(Path path) {
    logEntry(ENTRY_RAY, ivec3(path.depth, path.crossings, 0));
    logEntry(ENTRY_ORIGIN, path.ray.origin);
    logEntry(ENTRY_DIRECTION, path.ray.direction);
    logEntry(ENTRY_THROUGHPUT, path.throughput);
}

void logHit(Hit hit, Surface surface) {
    logEntry(ENTRY_HIT, ivec3(surface.partIndex, hit.placement, hit.triangle));
    logEntry(ENTRY_POSITION, surface.position);
    logEntry(ENTRY_NORMAL, surface.normal);
}

void logWeights(float lightPdf, float bsdfPdf, float weight) {
    logEntry(ENTRY_LIGHT_PDF, vec3(lightPdf));
    logEntry(ENTRY_BSDF_PDF, vec3(bsdfPdf));
    logEntry(ENTRY_MIS_WEIGHT, vec3(weight));
}

void logEmission(LightSample light, float bsdfPdf, float weight) {
    logEntry(ENTRY_EMITTER, ivec3(light.light));
    logEntry(ENTRY_EMITTED, light.radiance);
    logWeights(light.pdf, bsdfPdf, weight);
}

// The lobes come first among the kinds of material, in the order of LobeKind.
void logMaterial(int outcome, Bsdf bsdf) {
    logEntry(ENTRY_MATERIAL, ivec3(outcome, bsdf.lobe.kind, int(isSpecular(bsdf.lobe))));
    logEntry(ENTRY_SHADING_NORMAL, bsdf.frame[2]);
}

void logLightSample(LightSample light, Scatter s, float bouncePdf, float weight) {
    logEntry(ENTRY_LIGHT, ivec3(light.light));
    logEntry(ENTRY_LIGHT_DIRECTION, light.direction);
    logEntry(ENTRY_LIGHT_RADIANCE, light.radiance);
    logEntry(ENTRY_BSDF_TIMES_COSINE, s.value);
    logWeights(light.pdf, bouncePdf, weight);
}

// The shadow ray is cast after the bounce, but its record stays with the light sample's.
void reserveVisible() {
    visibleRecord = recordCount;
    logEntry(ENTRY_VISIBLE, vec3(0.0));
}

void logVisible() {
    records.at[visibleRecord].y = floatBitsToInt(1.0);
}

void logBsdfSample(Scatter s, float pdf) {
    logEntry(ENTRY_BOUNCE, ivec3(pdf == 0.0));
    logEntry(ENTRY_BOUNCE_DIRECTION, s.wi);
    logEntry(ENTRY_BSDF_PDF, vec3(pdf));
    logEntry(ENTRY_BOUNCE_WEIGHT, s.value);
}
#else
#define logEntry(entry, value)
#define logRay(path)
#define logHit(hit, surface)
#define logEmission(light, bsdfPdf, weight)
#define logMaterial(outcome, bsdf)
#define logLightSample(light, s, bouncePdf, weight)
#define reserveVisible()
#define logVisible()
#define logBsdfSample(s, pdf)
#endif
