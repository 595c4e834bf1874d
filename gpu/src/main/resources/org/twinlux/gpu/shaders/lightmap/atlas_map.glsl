// Takes a hit to its position in the atlas, as org.twinlux.core.atlas.AtlasMap does.
#include "lightmap/arguments.glsl"
#include "trace/ray.glsl"

int onQuadricPatch(int kind, vec3 p, out vec2 uv) {
    if (kind == ATLAS_DISK) {
        uv = 0.5 + 0.5 * p.xy;
        return 0;
    }
    if (kind == ATLAS_CYLINDER) {
        uv = vec2(0.5 + angleOf(p.y, p.x) / (2.0 * PI), p.z);
        return 0;
    }
    vec3 size = abs(p);
    int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    vec3 q = axis == 0 ? p : axis == 1 ? p.yzx : p.zxy;
    uv = 0.5 + 2.0 / PI * atan(q.yz / vec2(q.x, abs(q.x)));
    return 2 * axis + int(q.x < 0.0);
}

vec2 patchCorner(int triangle, int corner) {
    return vec2(atlasMap.corners.at[6 * triangle + 2 * corner], atlasMap.corners.at[6 * triangle + 2 * corner + 1]);
}

// Where one side of a hit lies.
struct Place {
    int chart; // -1 if it has no texels
    bool buried; // whether only a ray from inside something can meet it
    vec2 position;
};

Place locate(Hit hit, bool back) {
    vec2 uv;
    int face;
    if (QUADRIC_KINDS != 0 && hit.triangle < 0) {
        face = onQuadricPatch(atlasMap.placements.at[2 * hit.placement + 3], hit.local, uv);
    } else {
        vec2 first = patchCorner(hit.triangle, 0);
        uv = first + hit.local.x * (patchCorner(hit.triangle, 1) - first)
            + hit.local.y * (patchCorner(hit.triangle, 2) - first);
        face = atlasMap.patches.at[hit.triangle];
    }
    int chart = atlasMap.placements.at[2 * hit.placement + 2] + 2 * face + int(back);
    int kind = atlasMap.kinds.at[chart];
    vec3 point = vec3(uv, 1.0);
    return Place(
        kind == ATLAS_NONE || kind == ATLAS_BURIED ? -1 : chart,
        kind == ATLAS_HIDDEN || kind == ATLAS_BURIED,
        vec2(dot(atlasMap.transforms.at[2 * chart], point), dot(atlasMap.transforms.at[2 * chart + 1], point)));
}

int texelAt(vec2 position) {
    ivec2 texel = clamp(ivec2(floor(position)), ivec2(0), atlas.size - 1);
    return texel.y * atlas.size.x + texel.x;
}
