// Constants, and small functions of numbers and vectors.
const float PI = 3.14159265359;
const float EPSILON = 5.9604645e-8; // the largest relative error of one rounding
const float ALMOST_ONE = 0.99999994;
const float MIN_NORMAL = 1.17549435e-38;
#define INFINITY uintBitsToFloat(0x7f800000u)

float square(float x) {
    return x * x;
}

float safeSqrt(float x) {
    return sqrt(max(x, 0.0));
}

// 1 or -1, also for a zero.
float signOf(float x) {
    return uintBitsToFloat(0x3f800000u | (floatBitsToUint(x) & 0x80000000u));
}

float sum(vec3 v) {
    return v.x + v.y + v.z;
}

float largest(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

// The face of a cube that a direction meets: twice its axis, plus 1 if negative. Walls are often turned by just 45
// degrees, so the cube is a little uneven.
int faceOf(vec3 v) {
    vec3 a = abs(v) * vec3(1.01, 1.02, 1.0);
    return a.x >= a.y && a.x >= a.z ? int(v.x < 0.0) : a.y >= a.z ? 2 + int(v.y < 0.0) : 4 + int(v.z < 0.0);
}

// Written so that a grey gives exactly its value.
float luminance(vec3 c) {
    precise float result = c.g + 0.212671 * (c.r - c.g) + 0.072169 * (c.b - c.g);
    return result;
}

// By the bits, since a compiler may assume that isnan is false.
bool isFinite(vec3 v) {
    return all(notEqual(floatBitsToUint(v) & 0x7f800000u, uvec3(0x7f800000u)));
}

// Both w and its mirror image about m point away from the surface.
vec3 mirror(vec3 w, vec3 m) {
    return 2.0 * dot(w, m) * m - w;
}

// The angle of (x, y) in radians; unlike atan, defined at the origin.
float angleOf(float y, float x) {
    return x == 0.0 && y == 0.0 ? 0.0 : atan(y, x);
}
