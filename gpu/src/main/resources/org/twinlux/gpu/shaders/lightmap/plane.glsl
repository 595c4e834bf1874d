// A colour and its variance for each texel of an atlas. An empty texel is black, with a variance of -1.
#include "lightmap/arguments.glsl"

const vec4 EMPTY = vec4(0.0, 0.0, 0.0, -1.0);

// Less than this may be the rounding of a tap that belongs to another chart.
const float LEAST_WEIGHT = 1e-3;

// The texel at an offset from another if it lies in the same chart, else -1.
int neighbour(Atlas of, int texel, ivec2 offset) {
    ivec2 p = ivec2(texel % of.size.x, texel / of.size.x) + offset;
    int other = p.y * of.size.x + p.x;
    bool inside = all(greaterThanEqual(p, ivec2(0))) && all(lessThan(p, of.size));
    return inside && of.charts.at[other] == of.charts.at[texel] ? other : -1;
}

vec4 tap(Atlas of, Plane plane, int texel, ivec2 offset) {
    int other = neighbour(of, texel, offset);
    return other >= 0 ? plane.at[other] : EMPTY;
}

// The ith offset within a square of this radius.
ivec2 offsetOf(int i, int radius) {
    return ivec2(i % (2 * radius + 1), i / (2 * radius + 1)) - radius;
}

// Bilinear, over the texels that have a value. False if none has.
bool fetch(ivec2 size, Plane plane, vec2 position, out vec3 color) {
    ivec2 low = clamp(ivec2(position - 0.5), ivec2(0), size - 2);
    vec2 f = position - 0.5 - vec2(low);
    int first = low.y * size.x + low.x;
    vec4 a = plane.at[first];
    vec4 b = plane.at[first + 1];
    vec4 c = plane.at[first + size.x];
    vec4 d = plane.at[first + size.x + 1];
    vec4 weights = max(vec4(1.0 - f.x, f.x, 1.0 - f.x, f.x) * vec4(1.0 - f.yy, f.yy), 0.0);
    float total = dot(weights, step(0.0, vec4(a.w, b.w, c.w, d.w)));
    color = mat4x3(a.rgb, b.rgb, c.rgb, d.rgb) * weights / max(total, LEAST_WEIGHT);
    return total > LEAST_WEIGHT;
}
