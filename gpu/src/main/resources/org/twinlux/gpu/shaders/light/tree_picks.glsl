// Picks lights by their estimated contribution to a receiver: a point, and the normal of the only side on which it
// takes light, or zero if it takes light on both. An estimate is 0 only where the true contribution is.
#include "light/light_sample.glsl"
#include "math/cdf.glsl"
#include "random/sample_stream.glsl"

const float LEAST_SHARE = 1.0 / 1024.0; // of a child that may contribute, which bounds what a poor estimate costs
const float LEAST_DISTANT_SHARE = 0.25; // whether walls hide the sky or the lamps is not known
const float SPENT = 1.0 / 256.0; // once the choices are less likely than this, the number is drawn anew
const float TOWARDS_CENTROID = 0.3; // a cluster's distance lies between those of its box and of its centroid
const float NEAR_FIELD = 0.05; // of its variance is added, since a receiver inside it is not at every light

// The cosine of the receiver's angle from the axis, less the cone's spread and the angle that the box fills.
float emitting(LightNode node, float cosAxis, float sin2Box) {
    float sinAxis = safeSqrt(1.0 - square(cosAxis));
    float sinSpread = safeSqrt(1.0 - square(node.cosSpread));
    float cosine = cosAxis * node.cosSpread + sinAxis * sinSpread;
    float cosBox = safeSqrt(1.0 - sin2Box);
    float least = cosine * cosBox + (sinAxis * node.cosSpread - cosAxis * sinSpread) * sqrt(sin2Box);
    return cosAxis >= node.cosSpread || cosine >= cosBox ? 1.0 : least > node.cosFalloff ? least : 0.0;
}

// The irradiance that a node's lights would give if nothing were in the way.
float importance(LightNode node, vec3 from, vec3 normal) {
    bool sided = dot(normal, normal) > 0.0;
    if (node.variance < 0.0) {
        return node.intensity * (node.cosSpread > 0.0 && sided ? max(dot(normal, node.axis), 0.0) : 1.0);
    }
    vec3 toCenter = node.center - from;
    float highest = dot(normal, toCenter) + dot(abs(normal), node.halfSize);
    vec3 gap = max(abs(toCenter) - node.halfSize, 0.0);
    if (highest < 0.0 || length(gap) > node.range) {
        return 0.0;
    }
    vec3 toCentroid = node.mean - from;
    float inverse = inversesqrt(dot(toCentroid, toCentroid) + node.variance + 1e-20);
    float cosine = sided ? min(0.5 * (highest + max(dot(normal, toCentroid), 0.0)) * inverse, 1.0) : 1.0;
    float distance2 = dot(toCenter, toCenter);
    float radius2 = dot(node.halfSize, node.halfSize);
    if (node.cosSpread > -1.0 && distance2 > radius2) {
        cosine *= emitting(node, -dot(toCenter, node.axis) * inversesqrt(distance2), radius2 / distance2);
    }
    float nearest2 = mix(dot(gap, gap), dot(toCentroid, toCentroid), TOWARDS_CENTROID) + NEAR_FIELD * node.variance;
    return node.intensity * cosine / (nearest2 + 1e-20);
}

// The probability of a first child against its sibling; negative if neither contributes.
float firstShare(int first, vec3 from, vec3 normal) {
    LightNode one = scene.lightNodes.at[first];
    LightNode other = scene.lightNodes.at[first + 1];
    float a = importance(one, from, normal);
    float b = importance(other, from, normal);
    float least = one.variance < 0.0 && other.variance >= 0.0 ? LEAST_DISTANT_SHARE : LEAST_SHARE;
    return a > 0.0 && b > 0.0 ? clamp(a / (a + b), least, 1.0 - least) : a > 0.0 ? 1.0 : b > 0.0 ? 0.0 : -1.0;
}

// Where a run begins in its mesh's running sums, and its width there.
uvec2 runSums(Light light, int run) {
    int start = cdfSum(light.triangles, run * scene.lightRunLength);
    return uvec2(start, cdfSum(light.triangles, min((run + 1) * scene.lightRunLength, light.triangles.size)) - start);
}

// Returns what the light's own density must be multiplied by, or 0 if no light can reach the receiver. There must be a
// light. For a mesh, bitsU then chooses among the triangles of the picked run.
float pickByTree(vec3 from, vec3 normal, uint pick, out int index, inout uint bitsU) {
    float u = unit(pick);
    float left = 1.0;
    float chance = 1.0;
    int node = 0;
    int link = int(scene.lightNodes.at[0].link);
    index = 0;
    while (link >= 0) {
        float share = firstShare(link, from, normal);
        if (share < 0.0) {
            return 0.0;
        }
        if (left < SPENT) {
            u = unit(deriveBits(pick, node));
            left = 1.0;
        }
        float taken = u < share ? share : 1.0 - share;
        node = u < share ? link : link + 1;
        u = min((u < share ? u : u - share) / taken, ALMOST_ONE);
        left *= taken;
        chance *= taken;
        link = int(scene.lightNodes.at[node].link);
    }
    index = ~link;
    Light light = scene.lights.at[index];
    if (lightIs(light, LIGHT_MESH_AREA)) {
        uvec2 run = runSums(light, int(scene.lightNodes.at[node].run));
        uint high;
        uint low;
        umulExtended(bitsU, run.y, high, low);
        bitsU = ((run.x + high) << 2) + (low >> 30);
        chance *= float(CDF_TOTAL) / float(run.y);
    }
    return chance;
}

// What pickByTree returns for a pick that leads to this light and, if it is a mesh, to this triangle of the scene.
float chanceByTree(int index, int triangle, vec3 from, vec3 normal) {
    Light light = scene.lights.at[index];
    int run = 0;
    float chance = 1.0;
    if (lightIs(light, LIGHT_MESH_AREA)) {
        run = (triangle - light.index) / scene.lightRunLength;
        chance = float(CDF_TOTAL) / float(runSums(light, run).y);
    }
    int node = scene.lightLeaves.at[scene.lightLeaves.at[index] + run];
    while (node > 0 && chance > 0.0) {
        int first = (node - 1) | 1;
        float share = firstShare(first, from, normal);
        chance *= share < 0.0 ? 0.0 : node == first ? share : 1.0 - share;
        node = int(scene.lightNodes.at[node].parent);
    }
    return chance;
}
