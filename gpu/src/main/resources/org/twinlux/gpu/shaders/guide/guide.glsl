// Draws a vertex's bounce from a mixture of its BSDF, which is component 0, and its cell's lobes. The tables are those
// of GuideField.
#include "bsdf/bsdf.glsl"
#include "math/cdf.glsl"
#include "math/warps.glsl"
#include "random/sample_stream.glsl"

const float SHARPEST_GUIDED = 0.04; // a sharper reflection finds its own way better
const float GUIDED_PATIENCE = 5.0; // roulette spares a path that promises one part in this many of its pixel
const float LEAST_GUIDED_SURVIVAL = 0.3; // bounds what a wrong radiance costs
const float LEAST_BOOST = 0.25; // the least share of its usual chance that a group of lights keeps

struct GuideLobe {
    vec3 mean;
    float weight;
    vec3 diagonal;
    float size2;
    vec3 below;
    float normaliser;
};

struct GuideCell {
    vec3 center;
    float inverseSize;
    float bsdfWeight;
    float scale;
    float lobeCount;
    float power;
    float leastBsdfShare;
    float radiance;
    float padding[2];
    vec4 boosts; // one for each group of lights
    vec4 lobes[3 * GUIDE_MAX_LOBES];
};

layout(buffer_reference, scalar, buffer_reference_align = 16) readonly buffer GuideTables {
    ivec2 nodes[2 * GUIDE_MAX_CELLS];
    GuideCell cells[];
};

#define guideCell(cell) GuideTables(guideTables).cells[cell]

// Component k's lobe. Whole vectors are read, since each lane is in another cell and every load counts.
GuideLobe lobeOf(int cell, int k) {
    Vec4s rows = Vec4s(guideTables);
    int at = GUIDE_MAX_CELLS + (GUIDE_CELL_STRIDE * cell + GUIDE_CELL_LOBES + GUIDE_LOBE_STRIDE * (k - 1)) / 4;
    vec4 a = rows.at[at];
    vec4 b = rows.at[at + 1];
    vec4 c = rows.at[at + 2];
    return GuideLobe(a.xyz, a.w, b.xyz, b.w, c.xyz, c.w);
}

// The vertex that was prepared last.
struct Guide {
    int cell; // -1 if it is not guided
    int drawn; // the component that drew its bounce
    vec3 position;
    float promise; // what roulette goes by: the share of its pixel that the path is expected to find from here
    int group; // of lights that it sampled, or -1
    float boostOverUsual; // that group's boost, over its usual chance
    float shares[GUIDE_MAX_LOBES + 1];
    float parts[GUIDE_MAX_LOBES + 1]; // of each component, in the last density
} guide;

// The line from a receiver along a direction, in a lobe's round frame. Its two directions count as one, so that the
// density has a closed form and every sample can be turned to the lit side.
struct LobeView {
    vec3 along;
    vec3 mean;
    float miss; // 1 plus the squared distance from the mean to the line, over the degrees of freedom
    float density; // by solid angle within any hemisphere
};

vec3 toRound(GuideLobe lobe, vec3 v) {
    return lobe.diagonal * v + vec3(0.0, lobe.below.x * v.x, lobe.below.y * v.x + lobe.below.z * v.y);
}

LobeView viewLobe(GuideLobe lobe, vec3 from, vec3 direction) {
    vec3 m = toRound(lobe, lobe.mean - from);
    vec3 u = toRound(lobe, direction);
    float inverse = inversesqrt(dot(u, u));
    vec3 across = cross(m, u) * inverse;
    float s = 1.0 + dot(across, across) / float(GUIDE_FREEDOM);
    // The plane's density across the line, times the mean squared distance along it.
    float depth2 = square(dot(m, u) * inverse) + s;
    return LobeView(u, m, s, lobe.normaliser * inverse * inverse * inverse * depth2 * square(square(1.0 / s)));
}

// u.xy places a point across the line of sight, and u.zw along it.
vec3 sampleGuideLobe(GuideLobe lobe, vec3 from, vec4 u) {
    vec3 m = toRound(lobe, lobe.mean - from);
    float across2 = float(GUIDE_FREEDOM) * max(pow(1.0 - u.x, -1.0 / 3.0) - 1.0, 0.0);
    float depth = safeSqrt((float(GUIDE_FREEDOM) + across2) * (inversesqrt(sqrt(1.0 - u.z)) - 1.0)) * sinTurns(u.w);
    vec3 p = m + frameAround(normalize(m + vec3(0.0, 0.0, 1e-9))) * circle(u.y, sqrt(across2), depth);
    float x = p.x / lobe.diagonal.x;
    float y = (p.y - lobe.below.x * x) / lobe.diagonal.y;
    return normalize(vec3(x, y, (p.z - lobe.below.y * x - lobe.below.z * y) / lobe.diagonal.z));
}

int findGuideCell(vec3 position, vec3 normal) {
    ivec2 node = GuideTables(guideTables).nodes[faceOf(normal)];
    while (node.x >= 0) {
        int axis = node.x & 3;
        float x = axis == 0 ? position.x : axis == 1 ? position.y : position.z;
        node = GuideTables(guideTables).nodes[(node.x >> 2) + int(x >= intBitsToFloat(node.y))];
    }
    return ~node.x;
}

// Settles the mixture of a vertex whose BSDF scatters light that arrives along a direction.
void prepareGuide(vec3 at, Bsdf bsdf, vec3 incoming) {
    bool glossy = !hasBase(bsdf.lobe) && !lobeIs(bsdf.lobe, MATERIAL_DIFFUSE);
    guide.cell = -1;
    if (transmits(bsdf.lobe) || (glossy && roughnessOf(bsdf.lobe) < SHARPEST_GUIDED)) {
        return;
    }
    vec3 n = bsdf.frame[2];
    guide.position = at;
    guide.cell = findGuideCell(at, n);
    vec3 mirrored = mirror(-incoming, n);
    float width2 = glossy ? 4.0 * square(roughnessOf(bsdf.lobe)) : 0.0;
    float total = guideCell(guide.cell).bsdfWeight;
    for (int k = 1; k <= GUIDE_MAX_LOBES; k++) {
        // A lobe's weight is multiplied by pi times the BSDF's density, roughly averaged over the lobe.
        GuideLobe lobe = lobeOf(guide.cell, k);
        vec3 span = lobe.mean - at;
        float inverse = inversesqrt(dot(span, span) + lobe.size2);
        float size = sqrt(lobe.size2) * inverse;
        float response = max(dot(n, span) * inverse + 0.4 * size, 0.0);
        if (glossy && response > 0.0) {
            float blurred2 = width2 + 0.5 * size * size;
            response = blurred2 / square(blurred2 + 2.0 - 2.0 * dot(mirrored, span) * inverse);
        }
        guide.shares[k] = lobe.weight > 0.0 ? lobe.weight * response : 0.0;
        total += guide.shares[k];
    }
    float scale = (1.0 - guideCell(guide.cell).leastBsdfShare) / total;
    guide.shares[0] = 1.0;
    for (int k = 1; k <= GUIDE_MAX_LOBES; k++) {
        guide.shares[k] *= scale;
        guide.shares[0] -= guide.shares[k];
    }
}

// Picks a group of lights, or none, by the cell's boosts, and narrows the bits down to it. Returns the group's chance
// over its usual one, or 0. MIS keeps the usual chances, so a bounce need not know these.
float boostLights(inout uint bits) {
    if (guide.cell < 0 || lightPicks.size == 0) {
        return 1.0;
    }
#ifdef LIGHT_TREE
    int run = lightPicks.size;
#else
    int run = (lightPicks.size + GUIDE_LIGHT_GROUPS - 1) / GUIDE_LIGHT_GROUPS;
#endif
    ivec4 last = min(run * ivec4(1, 2, 3, 4), lightPicks.size);
    ivec4 ends = ivec4(
        cdfSum(lightPicks, last.x), cdfSum(lightPicks, last.y), cdfSum(lightPicks, last.z), cdfSum(lightPicks, last.w));
    ivec4 starts = ivec4(0, ends.xyz);
    vec4 usual = vec4(ends - starts) * (1.0 / CDF_TOTAL);
    vec4 boosts = guideCell(guide.cell).boosts;
    boosts = LEAST_BOOST + boosts * ((1.0 - LEAST_BOOST) / max(dot(boosts, usual), 1.0));
    float u = unit(bits);
    for (int group = 0; group < GUIDE_LIGHT_GROUPS; group++) {
        u -= boosts[group] * usual[group];
        if (u < 0.0) {
            uint high;
            uint low;
            umulExtended(deriveBits(bits, 0), uint(ends[group] - starts[group]), high, low);
            bits = ((uint(starts[group]) + high) << 2) + (low >> 30);
            guide.group = group;
            guide.boostOverUsual = boosts[group] / usual[group];
            return boosts[group];
        }
    }
    return 0.0;
}

// The mixture's density of a direction in which the BSDF's own is given.
float guidedDensity(Bsdf bsdf, vec3 towards, float own) {
    if (guide.cell < 0 || dot(towards, bsdf.frame[2]) <= 0.0) {
        return own;
    }
    guide.parts[0] = guide.shares[0] * own;
    float total = guide.parts[0];
    for (int k = 1; k <= GUIDE_MAX_LOBES; k++) {
        guide.parts[k] = 0.0;
        if (guide.shares[k] > 0.0) {
            guide.parts[k] = guide.shares[k] * viewLobe(lobeOf(guide.cell, k), guide.position, towards).density;
        }
        total += guide.parts[k];
    }
    return total;
}

// The component in whose part a number falls. Rounding never leads to one that has no part.
int chooseComponent(float parts[GUIDE_MAX_LOBES + 1], float number) {
    int chosen = 0;
    float before = parts[0];
    for (int k = 1; k <= GUIDE_MAX_LOBES; k++) {
        chosen = number >= before && parts[k] > 0.0 ? k : chosen;
        before += parts[k];
    }
    return chosen;
}

// As sampleBsdf. The scatter keeps the BSDF's own density; pdf is the mixture's, or 0 for a specular sample.
bool sampleGuided(Bsdf bsdf, vec2 u, uint bits, out Scatter s, out float pdf) {
    float own = guide.cell < 0 ? 1.0 : guide.shares[0];
    guide.drawn = guide.cell < 0 ? 0 : chooseComponent(guide.shares, unit(bits));
    pdf = 0.0;
    if (guide.drawn > 0) {
        vec4 numbers = vec4(u, unit(deriveBits(bits, 0)), unit(deriveBits(bits, 1)));
        vec3 direction = sampleGuideLobe(lobeOf(guide.cell, guide.drawn), guide.position, numbers);
        direction *= signOf(dot(direction, bsdf.frame[2]));
        s = evaluateBsdf(bsdf, direction);
        s.wi = direction;
        s.eta = 1.0;
        if (!(s.pdf > MIN_NORMAL)) {
            return false;
        }
    } else if (!sampleBsdf(bsdf, u, min(unit(bits) / own, ALMOST_ONE), s)) {
        return false;
    }
    pdf = s.pdf > 0.0 ? guidedDensity(bsdf, s.wi, s.pdf) : 0.0;
    weigh(s, guide.drawn > 0 ? 1.0 / pdf : pdf > 0.0 ? s.pdf / pdf : 1.0 / own);
    return true;
}

// The worth of a path after a sample, given that before it: its throughput over its pixel's luminance.
float worthAfter(float before, Scatter s) {
    float weight = largest(abs(s.value)) * square(s.eta);
    guide.promise = weight;
    if (guide.cell >= 0) {
        float radiance = guideCell(guide.cell).radiance;
        before = before == 0.0 ? 1.0 / radiance : before;
        guide.promise = max(GUIDED_PATIENCE * before * radiance, LEAST_GUIDED_SURVIVAL);
    }
    return before * weight;
}
