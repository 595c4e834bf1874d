// One sample on its way through the scene.
#include "trace/ray.glsl"

struct Path {
    int depth; // the number of the vertex that the ray is looking for, from 1; 0 once the path has ended
    int crossings; // masks crossed since the last vertex
    Ray ray;
#if PART_FLAGS & PART_MASKED
    Hit crossed; // the last of those masks
#endif
    vec3 throughput;
    vec3 previous; // the last vertex, or the point on the lens
    float pdf; // of drawing the ray's direction there; 0 for the camera and after a specular bounce
#if DIRECT == DIRECT_RESTIR
    float resampledPdf; // the BSDF's own density there, if a reservoir gave that vertex its light; else 0
#endif
    float etaSquared; // the product of the squared indices crossed, which roulette takes back out of the throughput
    vec3 radiance;
#ifdef LIGHT_TREE
    vec3 side; // the normal of the only side on which the last vertex takes light, or zero
#endif
#ifdef GUIDING
    float worth; // its throughput over its pixel's luminance, as a guide expects that; 0 before the first guided vertex
#endif
#ifdef CUTOFF
    float spread; // the alpha of the only rough bounce so far, or 1 if that was diffuse or there were more
#endif
#ifdef PATH_TAIL
    vec3 onward; // the share of the throughput that goes on past the next vertex's emission; the tail stands for the rest
#endif
#if ALL_LAYERS
    vec3 direct;
    vec3 albedo;
    vec3 normal;
    float range;
#endif
};

vec3 sideOf(Path path) {
#ifdef LIGHT_TREE
    return path.side;
#else
    return vec3(0.0);
#endif
}
