// The cone around a path's ray, whose width selects a mip level (Akenine-Moller et al. 2019).
#include "realtime/scope.glsl"
#include "path/path.glsl"
#include "surface/surface.glsl"

struct RayCone {
    int pixel;
    int depth; // the vertex that the ray is looking for
    float startWidth; // where the ray starts; a concave mirror can make it negative
    float width; // at its last hit
    float spread;
};

// The alpha of the GGX lobe whose peak has this density, which is what a bounce adds to the spread.
float spreadOf(float pdf) {
    return pdf > 0.0 ? min(inversesqrt(4.0 * PI * pdf), 1.0) : 0.0;
}

RayCone startCone(int pixel) {
    return RayCone(pixel, 1, view.pitch * spanAt(view, 0.0), 0.0, view.pitch * view.divergence);
}

// The normal's turn across a pixel: positive if the surface is convex.
float normalTurn(int pixel, ivec2 offset) {
    int other = beside(pixel, offset);
    if (other < 0 || get(FRAME_ID, other) != get(FRAME_ID, pixel)) {
        return 0.0;
    }
    return dot(get3(FRAME_NORMAL, other) - get3(FRAME_NORMAL, pixel), normalize(view.frame.linear * vec3(-offset, 0.0)));
}

// Area in UV over area in the world.
float uvDensity(Surface s) {
    float scale = s.placement < 0 ? 1.0 : s.stretch * abs(determinant(scene.placements.at[s.placement].frame.linear));
    if (s.triangle < 0) {
        return 1.0 / (length(cross(s.dpdu, s.dpdv)) + MIN_NORMAL);
    }
    ivec4 corners = scene.triangles.at[s.triangle];
    vec3 a = scene.vertices.at[2 * corners.x].xyz;
    vec3 face = cross(scene.vertices.at[2 * corners.y].xyz - a, scene.vertices.at[2 * corners.z].xyz - a);
    vec2 uv = scene.vertices.at[2 * corners.x + 1].zw;
    mat2 edges = mat2(scene.vertices.at[2 * corners.y + 1].zw - uv, scene.vertices.at[2 * corners.z + 1].zw - uv);
    return ((corners.w & TAG_HAS_UV) != 0 ? abs(determinant(edges)) : 1.0) / (length(face) * scale + MIN_NORMAL);
}

// The cone's width on the surface, in units of UV.
float footprintOn(inout RayCone cone, Surface surface, Path path) {
    if (path.depth > cone.depth) {
        float curvature = cone.depth == 1 ? normalTurn(cone.pixel, ivec2(1, 0)) + normalTurn(cone.pixel, ivec2(0, 1)) : 0.0;
        cone.spread += curvature + spreadOf(path.pdf);
        cone.startWidth = cone.width;
        cone.depth = path.depth;
    }
    cone.width = cone.startWidth + cone.spread * distance(surface.position, path.previous);
    if (!partIs(surface, PART_TEXTURED)) {
        return 0.0;
    }
    return abs(cone.width) / (abs(dot(surface.normal, path.ray.direction)) + 1e-6) * sqrt(uvDensity(surface));
}
