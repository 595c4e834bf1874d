// Sums over samples, laid out as PixelSums. Each is a pair of floats whose own sum has 48 bits, on any device.
#include "math/floats.glsl"
#include "path/path.glsl"

layout(buffer_reference, scalar, buffer_reference_align = 16) buffer SlotSums { vec2 at[][SUM_STRIDE]; };

// Knuth's error-free sum, then renormalised so that the low part stays small.
vec2 plus(vec2 wide, float value) {
    precise float high = wide.x + value;
    precise float taken = high - wide.x;
    precise float low = ((wide.x - (high - taken)) + (value - taken)) + wide.y;
    precise float total = high + low;
    precise float rest = low - (total - high);
    return vec2(total, rest);
}

void addTo(SlotSums sums, uint slot, int first, vec3 value) {
    vec2 x = plus(sums.at[slot][first], value.x);
    vec2 y = plus(sums.at[slot][first + 1], value.y);
    vec2 z = plus(sums.at[slot][first + 2], value.z);
    sums.at[slot][first] = x;
    sums.at[slot][first + 1] = y;
    sums.at[slot][first + 2] = z;
}

void accumulate(SlotSums sums, uint slot, Path path, uint sampleIndex) {
    if (!isFinite(path.radiance)) {
        vec2 count = sums.at[slot][SUM_NON_FINITE];
        sums.at[slot][SUM_NON_FINITE] = plus(count, 1.0);
        if (count.x == 0.0) {
            uint next = sampleIndex + 1u;
            sums.at[slot][SUM_FIRST_NON_FINITE] = vec2(next & 0xffff0000u, next & 0xffffu);
        }
        return;
    }
    addTo(sums, slot, SUM_COLOR, path.radiance);
    addTo(sums, slot, SUM_SQUARES, path.radiance * path.radiance);
#if ALL_LAYERS
    addTo(sums, slot, SUM_DIRECT, path.direct);
    addTo(sums, slot, SUM_ALBEDO, path.albedo);
    addTo(sums, slot, SUM_NORMAL, path.normal);
    sums.at[slot][SUM_DEPTH] = plus(sums.at[slot][SUM_DEPTH], path.range);
#endif
}
