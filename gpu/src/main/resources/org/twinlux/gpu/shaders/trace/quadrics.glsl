// Rays against unit quadrics, in the quadric's own frame.
#include "math/floats.glsl"
#include "trace/ray.glsl"

bool spans(int quadric, float z) {
    return !hasQuadric(QUADRIC_CYLINDER) || quadric == QUADRIC_SPHERE || (z >= 0.0 && z <= 1.0);
}

// Whether the ray meets the quadric nearer than the hit, which it then updates.
bool meetQuadric(int quadric, vec3 o, vec3 d, int placement, Hit passed, inout Hit hit) {
    if (hasQuadric(QUADRIC_DISK) && quadric == QUADRIC_DISK) {
        float t = -o.z / d.z;
        vec2 p = o.xy + t * d.xy;
        return d.z != 0.0 && dot(p, p) <= 1.0 && offer(Hit(t, placement, -1, vec3(p, 0.0)), passed, hit);
    }
    // The discriminant comes from the point of closest approach, which keeps its digits far from the shape.
    vec3 curved = vec3(1.0, 1.0, quadric == QUADRIC_SPHERE ? 1.0 : 0.0);
    float a = dot(d * curved, d);
    float closestT = -dot(o * curved, d) / a;
    vec3 closest = o + closestT * d;
    float depth = 1.0 - dot(closest * curved, closest);
    if (a == 0.0 || depth < 0.0) {
        return false;
    }
    float halfChord = signOf(closestT) * sqrt(depth / a);
    float largerT = closestT + halfChord;
    float smallerT = (dot(o * curved, o) - 1.0) / (a * largerT);
    vec3 p = closest - halfChord * d;
    vec3 q = closest + halfChord * d;
    return (spans(quadric, p.z) && offer(Hit(smallerT, placement, -1, p), passed, hit))
        || (spans(quadric, q.z) && offer(Hit(largerT, placement, -1, q), passed, hit));
}
