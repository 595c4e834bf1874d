#version 460
// Adds each photon to the cells within its kernel. Several neighbouring invocations share one photon.
#include "splat/ellipsoid.glsl"

#include "photon/kernel_profile.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    float scale; // what a unit of irradiance adds to a sum
};

void add(int firstPlane, int cell, vec3 value) {
    int size = cellGrid.x * cellGrid.y;
    i64vec3 rounded = i64vec3(roundEven(value));
    atomicAdd(cellSums.at[firstPlane * size + cell], rounded.x);
    atomicAdd(cellSums.at[(firstPlane + 1) * size + cell], rounded.y);
    atomicAdd(cellSums.at[(firstPlane + 2) * size + cell], rounded.z);
}

void main() {
    Ellipsoid e;
    if (invocation() >= endInvocation || !fit(invocation() / LANES_PER_PHOTON, e)) {
        return;
    }
    uvec2 span = uvec2(e.cellSpan);
    for (uint i = invocation() % LANES_PER_PHOTON; i < span.x * span.y; i += LANES_PER_PHOTON) {
        int cell = (e.firstCell.y + int(i / span.x)) * cellGrid.x + e.firstCell.x + int(i % span.x);
        Cell points = cells.at[cell];
        float t2 = distanceSquared(e, points.near, points.far);
        if (t2 < 1.0) {
            vec3 light = e.irradiance * scale * kernelWeight(t2);
            add(0, cell, light);
            add(3, cell, e.photon.wi * sum(light));
        }
    }
    reportCuts();
}
