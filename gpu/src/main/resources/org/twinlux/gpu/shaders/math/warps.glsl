// Maps from uniform numbers in [0, 1) to other domains.
#include "math/floats.glsl"

// sin(2 pi x) to 2e-7. Vulkan promises only 5e-4 for sin.
float sinTurns(float x) {
    float reduced = x - roundEven(x);
    float a = 2.0 * PI * min(abs(reduced), 0.5 - abs(reduced));
    float a2 = a * a;
    float series = a2 * (a2 * (a2 * (a2 * (-1.0 / 39916800.0) + 1.0 / 362880.0) - 1.0 / 5040.0) + 1.0 / 120.0) - 1.0 / 6.0;
    return signOf(reduced) * (a + a * a2 * series);
}

vec3 circle(float turns, float radius, float z) {
    return vec3(radius * sinTurns(turns + 0.25), radius * sinTurns(turns), z);
}

// Density 1 / pi on the unit disk in z = 0.
vec3 sampleDisk(vec2 u) {
    return circle(u.y, sqrt(u.x), 0.0);
}

// Density cos(theta) / pi.
vec3 sampleCosineHemisphere(vec2 u) {
    return circle(u.y, sqrt(u.x), sqrt(1.0 - u.x));
}

// Density 1 / (4 pi).
vec3 sampleSphere(vec2 u) {
    return circle(u.y, 2.0 * safeSqrt(u.x * (1.0 - u.x)), 1.0 - 2.0 * u.x);
}

// A point of [0, 1] whose density runs linearly from a to b.
float sampleLinear(float u, float a, float b) {
    float denominator = a + safeSqrt(mix(a * a, b * b, u));
    return denominator > 0.0 ? min(u * (a + b) / denominator, ALMOST_ONE) : u;
}
