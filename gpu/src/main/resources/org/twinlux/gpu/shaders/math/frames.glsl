// Bases and affine maps. A frame's columns are s, t and the normal, so frame * v is to the world and v * frame back.
#include "math/floats.glsl"

struct Affine {
    mat3 linear;
    mat3 inverse;
    vec3 origin;
};

vec3 pointToWorld(Affine frame, vec3 p) {
    return frame.linear * p + frame.origin;
}

// Subtracts first, which is exact near the origin.
vec3 pointToLocal(Affine frame, vec3 p) {
    precise vec3 offset = p - frame.origin;
    return frame.inverse * offset;
}

// The sums of the magnitudes of the terms of m * v, which bound its rounding error.
vec3 absTimes(mat3 m, vec3 v) {
    return abs(m[0] * v.x) + abs(m[1] * v.y) + abs(m[2] * v.z);
}

// Some basis around a unit normal (Duff et al. 2017). Walls have n.z = 0 give or take rounding, so it changes branch a
// little away from there.
mat3 frameAround(vec3 n) {
    float side = signOf(n.z + 1.0 / 1024.0);
    float a = -1.0 / (side + n.z);
    float b = n.x * n.y * a;
    return mat3(vec3(1.0 + side * n.x * n.x * a, side * b, -side * n.x), vec3(b, side + n.y * n.y * a, -n.y), n);
}

// The basis around a unit normal whose x is nearest to the tangent.
mat3 frameAround(vec3 n, vec3 tangent) {
    vec3 along = tangent - dot(tangent, n) * n;
    if (dot(along, along) > 1e-10 * dot(tangent, tangent) + MIN_NORMAL) {
        vec3 s = normalize(along);
        return mat3(s, cross(n, s), n);
    }
    return frameAround(n);
}
