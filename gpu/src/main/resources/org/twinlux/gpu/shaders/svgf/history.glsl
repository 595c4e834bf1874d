// Finds a pixel's history, testing each tap by itself.
#include "svgf/arguments.glsl"

// Moments are m1, m2, the history's length and a REPROJECTION_ code.
layout(push_constant, scalar) uniform Step {
    Source samples;
    Source history;
    Source oldMoments;
    Target target;
    Target moments;
    int normalTest;
    float ratio; // of this frame's exposure to the last one's; 0 to read no history
    float alpha;
    float momentsAlpha;
    float motionAlpha;
    float maxHistory;
    float minTapWeight;
    float depthTolerance;
    float depthMargin;
    float minNormalDot;
    float roughnessTolerance;
    float historyClamp;
    float changeDetection;
    bool search;
    bool depthTest;
    bool idTest;
    bool specularMotion;
};

const float LEAST_TAP = 1e-3; // a lighter tap is rounding in the motion, and must not shorten the history
const float ROUGH = 0.25; // from this roughness on, a reflection moves with its surface
const float FARTHEST = 1048576.0;

// What a tap must be like.
struct Expected {
    float id;
    float roughness;
    float depth;
    float depthLimit;
    vec3 normal;
    float normalLimit;
};

struct History {
    vec3 color;
    vec2 m;
    float frames; // 0 if there is none
    float weight;
    float speed; // in pixels
    ivec2 near; // the old pixel that lies nearest
    int how;
};

Expected expect(ivec2 pixel) {
    int at = indexOf(pixel);
    vec4 own = marks.at[at];
    float normalLimit = 0.0;
    if (normalTest == NORMAL_TEST_SLOPE) {
        // Differences within each 2x2 block, as a rasteriser takes them.
        vec3 across = fetch(surface, nearestIndex(pixel ^ ivec2(1, 0))).xyz - fetch(surface, at).xyz;
        vec3 down = fetch(surface, nearestIndex(pixel ^ ivec2(0, 1))).xyz - fetch(surface, at).xyz;
        normalLimit = 16.0 * (length(abs(across) + abs(down)) + 0.01);
    }
    return Expected(
        own.x,
        own.y,
        load1(frame, FRAME_PREVIOUS_DEPTH, at),
        depthTolerance * (length(own.zw) + depthMargin),
        load3(frame, FRAME_PREVIOUS_NORMAL, at),
        normalLimit);
}

bool followsReflection(Expected e) {
    return specularMotion && e.roughness < ROUGH;
}

// REPROJECTION_BILINEAR if the tap passes.
int judge(Expected e, ivec2 pixel) {
    int at = nearestIndex(pixel);
    float frames = fetch(oldMoments, at).z;
    vec2 mark = fetch(oldMarks, at).xy;
    vec4 other = oldSurface.at[at];
    // A reflection's history lies elsewhere on the surface, at another depth.
    bool depthFails = depthTest && !followsReflection(e) && !(abs(other.w - e.depth) <= e.depthLimit);
    bool normalPasses = normalTest == NORMAL_TEST_DOT
        ? dot(other.xyz, e.normal) >= minNormalDot
        : normalTest == NORMAL_TEST_NONE || distance(other.xyz, e.normal) <= e.normalLimit;
    return !onScreen(pixel) ? REPROJECTION_OFF_SCREEN
        : frames == 0.0 ? REPROJECTION_EMPTY
        : idTest && mark.x != e.id ? REPROJECTION_ID
        : depthFails ? REPROJECTION_DEPTH
        : !normalPasses ? REPROJECTION_NORMAL
        : roughnessTolerance < 1.0 && abs(mark.y - e.roughness) > roughnessTolerance ? REPROJECTION_ROUGHNESS
        : REPROJECTION_BILINEAR;
}

void addTap(inout History h, Expected e, ivec2 pixel, float share) {
    if (share > LEAST_TAP) {
        vec3 color = fetch(history, nearestIndex(pixel)).rgb;
        vec3 old = fetch(oldMoments, nearestIndex(pixel)).xyz;
        if (judge(e, pixel) == REPROJECTION_BILINEAR) {
            h.color += share * color;
            h.m += share * old.xy;
            h.frames = h.weight > 0.0 ? min(h.frames, old.z) : old.z;
            h.weight += share;
        }
    }
}

History noHistory(int why) {
    return History(vec3(0.0), vec2(0.0), 0.0, 0.0, 0.0, ivec2(0), why);
}

History findHistory(ivec2 pixel) {
    if (ratio == 0.0) {
        return noHistory(REPROJECTION_RESET);
    }
    Expected e = expect(pixel);
    vec2 motion = load2(frame, FRAME_MOTION, indexOf(pixel));
    if (followsReflection(e)) {
        vec2 reflected = load2(frame, FRAME_SPECULAR_MOTION, indexOf(pixel));
        motion = reflected + e.roughness / ROUGH * (motion - reflected);
    }
    if (!isFinite(motion.xyy) || length(motion) >= FARTHEST) {
        return noHistory(REPROJECTION_OFF_SCREEN);
    }
    vec2 f = motion - floor(motion);
    ivec2 corner = pixel + ivec2(floor(motion));
    ivec2 near = corner + ivec2(greaterThanEqual(f, vec2(0.5)));
    History h = noHistory(REPROJECTION_BILINEAR);
    [[unroll]] for (int tap = 0; tap < 4; tap++) {
        ivec2 offset = ivec2(tap & 1, tap >> 1);
        vec2 share = mix(1.0 - f, f, bvec2(offset));
        addTap(h, e, corner + offset, share.x * share.y);
    }
    if (h.weight == 0.0 || h.weight < minTapWeight) {
        h = noHistory(REPROJECTION_SEARCH);
        [[dont_unroll]] for (int tap = 0; search && tap < 9; tap++) {
            addTap(h, e, near + ivec2(tap % 3, tap / 3) - 1, 1.0);
        }
        if (h.weight == 0.0) {
            int nearest = judge(e, near);
            return noHistory(nearest == REPROJECTION_BILINEAR ? REPROJECTION_EMPTY : nearest);
        }
    }
    float scale = ratio / h.weight;
    h.color *= scale;
    h.m *= vec2(scale, scale * ratio);
    h.speed = length(motion);
    h.near = near;
    return h;
}
