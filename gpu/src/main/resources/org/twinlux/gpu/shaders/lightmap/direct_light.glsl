// Next-event estimation over every light that can reach a point.
#include "lightmap/caster.glsl"

// Each mask on the way dims the light once, with no noise.
float transmittance(Ray ray) {
    shadowRays++;
    int found = visibility(ray);
    float share = found == BLOCKED ? 0.0 : 1.0;
    for (Hit hit = RAY_START; hasPart(PART_MASKED) && found == MASKED && share > 0.0;) {
        hit = traceBeyond(ray, hit);
        if (!exists(hit)) {
            break;
        }
        Surface pane = surfaceAt(hit);
        share *= partIs(pane, PART_MASKED) ? 1.0 - materialShare(pane.part.material, 0, pane) : 0.0;
    }
    return share;
}

int listAt(vec3 point) {
    uvec3 terms = uvec3(ivec3(floor(point * lightHash.cellsPerUnit))) * uvec3(PRIME_X, PRIME_Y, PRIME_Z);
    return 1 + int((terms.x ^ terms.y ^ terms.z) % lightHash.size);
}

// An area light gets as many samples as its solid angle asks for.
int samplesOf(int light, int kinds, vec3 point) {
    int kind = lightHash.kinds.at[light] & kinds;
    if (!HAS_AREA_LIGHTS || kind != KIND_AREA) {
        return int(kind != 0);
    }
    vec4 extent = lightHash.extents.at[light];
    vec3 span = extent.xyz - point;
    return int(clamp(ceil(extent.w / dot(span, span)), 1.0, float(areaSamples)));
}

struct Direct {
    vec3 irradiance;
    vec3 moment; // the sum of the directions towards the lights, each times its luminance in the irradiance
    int queried; // how many lights were looked at
};

// From lights of these kinds. Each one's samples are Hammersley points under a random shift.
Direct directLight(Vertex at, int kinds, SampleStream stream, int vertex) {
    uvec2 shift = uvec2(randomBits(stream, vertex, DIM_LIGHT_U), randomBits(stream, vertex, DIM_LIGHT_V));
    IntTable lists = lightHash.lists;
    int list = listAt(at.surface.position);
    int everywhere = lists.at[1] - lists.at[0];
    int queried = everywhere + lists.at[list + 1] - lists.at[list];
    Direct direct = Direct(vec3(0.0), vec3(0.0), queried);
    int entry = 0;
    int light = 0;
    uint wanted = 0u;
    uint taken = 0u;
    while (true) {
        // Each lane first finds its next sample that needs a ray, so that all then cast theirs together.
        LightSample s;
        vec3 unshadowed = vec3(0.0);
        while (sum(unshadowed) == 0.0 && (taken < wanted || entry < queried)) {
            if (taken == wanted) {
                light = lists.at[entry < everywhere ? lists.at[0] + entry : lists.at[list] + entry - everywhere];
                entry++;
                wanted = uint(samplesOf(light, kinds, at.surface.position));
                taken = 0u;
            }
            if (taken < wanted) {
                uvec2 bits = shift + uvec2(taken * (0xffffffffu / wanted), bitfieldReverse(taken));
                taken++;
                if (sampleLight(light, 1.0, at.surface.position, bits, s)) {
                    unshadowed = s.radiance * (max(dot(at.normal, s.direction), 0.0) / (s.pdf * float(wanted)));
                }
            }
        }
        if (sum(unshadowed) == 0.0) {
            return direct;
        }
        vec3 arriving = unshadowed * transmittance(shadowRay(at.surface, s));
        direct.irradiance += arriving;
        direct.moment += luminance(arriving) * s.direction;
    }
}
