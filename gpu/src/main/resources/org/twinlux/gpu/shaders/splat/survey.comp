#version 460
// Finds the greatest irradiance of any photon, which sets the scale of the sums, and how many cells are to be tested.
#include "splat/ellipsoid.glsl"

layout(push_constant, scalar) uniform Launch { LAUNCH; };

void main() {
    Ellipsoid e;
    if (invocation() < min(endInvocation, counters.stored) && fit(invocation(), e)) {
        // The bits of positive floats are ordered as the floats are.
        int64_t peak = int64_t(floatBitsToInt(sum(e.irradiance)));
        atomicMax(counters.at[COUNT_PEAK * COPIES + int(invocationIndex() % COPIES)], peak);
        count(COUNT_TESTS, uint(e.cellSpan.x * e.cellSpan.y));
    }
}
