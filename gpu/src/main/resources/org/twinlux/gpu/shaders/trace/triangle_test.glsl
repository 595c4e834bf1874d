// The watertight test of Woop, Benthin and Wald (2013). Space is sheared so that the ray is the z axis. Two triangles
// then compute their shared edge's function from the same two products, so that no ray slips between them.
#include "trace/ray.glsl"

// The rows of the shear that give x and y.
struct Shear {
    vec3 x;
    vec3 y;
};

Shear aimShear(vec3 d) {
    vec3 size = abs(d);
    if (size.x > size.y && size.x > size.z) {
        return Shear(vec3(-d.y / d.x, 1.0, 0.0), vec3(-d.z / d.x, 0.0, 1.0));
    }
    if (size.y > size.z) {
        return Shear(vec3(0.0, -d.z / d.y, 1.0), vec3(1.0, -d.x / d.y, 0.0));
    }
    return Shear(vec3(1.0, 0.0, -d.x / d.z), vec3(0.0, 1.0, -d.y / d.z));
}

// A corner must land on the same place whichever triangle it belongs to.
vec2 sheared(Shear shear, vec3 p) {
    precise vec2 result = vec2(
        fma(shear.x.x, p.x, fma(shear.x.y, p.y, shear.x.z * p.z)),
        fma(shear.y.x, p.x, fma(shear.y.y, p.y, shear.y.z * p.z)));
    return result;
}

float edgeFunction(vec2 p, vec2 q) {
    precise float result = p.x * q.y - p.y * q.x;
    return result;
}

// Whether the ray's line meets the triangle, and if so at which second and third barycentric coordinates.
bool meetTriangle(Ray ray, Shear shear, vec3 first, vec3 second, vec3 third, out vec2 barycentrics) {
    precise vec3 a = first - ray.origin;
    precise vec3 b = second - ray.origin;
    precise vec3 c = third - ray.origin;
    vec2 a2 = sheared(shear, a);
    vec2 b2 = sheared(shear, b);
    vec2 c2 = sheared(shear, c);
    vec3 weights = vec3(edgeFunction(c2, b2), edgeFunction(a2, c2), edgeFunction(b2, a2));
    float lowest = min(weights.x, min(weights.y, weights.z));
    float highest = largest(weights);
    // If all three are zero, the triangle is seen edge-on.
    if ((lowest < 0.0) == (highest > 0.0)) {
        return false;
    }
    barycentrics = weights.yz / sum(weights);
    return true;
}

// Precise, so that it subtracts first, and gives the same t wherever it is inlined.
float planeDistance(Ray ray, vec3 corner, vec3 n) {
    precise vec3 a = corner - ray.origin;
    vec3 d = ray.direction;
    precise float t = fma(n.x, a.x, fma(n.y, a.y, n.z * a.z)) / fma(n.x, d.x, fma(n.y, d.y, n.z * d.z));
    return t;
}

float distanceAlong(Ray ray, vec3 corner) {
    precise vec3 p = corner - ray.origin;
    vec3 d = ray.direction;
    precise float t = fma(p.x, d.x, fma(p.y, d.y, p.z * d.z)) * (1.0 / fma(d.x, d.x, fma(d.y, d.y, d.z * d.z)));
    return t;
}

// The plane's distance, held between the corners'. Rounding can accept a ray that passes just beside a triangle, and at a
// grazing angle that ray meets the plane far from it. The margin lets a sound t keep its bits.
float hitDistance(Ray ray, vec3 first, vec3 second, vec3 third, vec3 n) {
    const float MARGIN = 1.0 / float(1 << 21);
    vec3 corners = vec3(distanceAlong(ray, first), distanceAlong(ray, second), distanceAlong(ray, third));
    float least = min(corners.x, min(corners.y, corners.z));
    return min(max(planeDistance(ray, first, n), least * (1.0 - MARGIN)), largest(corners) * (1.0 + MARGIN));
}
