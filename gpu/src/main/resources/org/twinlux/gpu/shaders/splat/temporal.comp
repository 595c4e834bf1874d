#version 460
// Interpolates the cells of a pixel's own surface, and blends them with the last frame.
#include "splat/history.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    float scale; // of the cells' sums
};

// Where no cell matches, the interpolation is plainly bilinear.
const float MIN_MATCH = 1e-6;

// The irradiance, and the weighted direction.
mat2x3 sumsOf(int cell) {
    mat2x3 sums;
    for (int i = 0; i < 6; i++) {
        sums[i / 3][i % 3] = float(cellSums.at[i * cellGrid.x * cellGrid.y + cell]);
    }
    return sums * (1.0 / scale);
}

float match(Edges edges, ivec2 pixel, int other) {
    return inPlane(edges, planes[PLANE_GUIDE].at[other], vec2(pixelAt(other) - pixel));
}

mat2x3 upsample(ivec2 pixel) {
    Edges edges = edgesAt(indexOf(pixel));
    mat2x3 result = mat2x3(0.0);
    float total = 0.0;
    for (int i = 0; i < 4; i++) {
        ivec2 aside = ivec2(i & 1, i >> 1);
        ivec2 place = clamp(pixel / 2 + aside * (2 * (pixel & 1) - 1), ivec2(0), cellGrid - 1);
        int cell = place.y * cellGrid.x + place.x;
        float both = min(match(edges, pixel, cells.at[cell].nearPixel), match(edges, pixel, cells.at[cell].farPixel));
        float weight = float((3 - 2 * aside.x) * (3 - 2 * aside.y)) * (both + MIN_MATCH);
        result += weight * sumsOf(cell);
        total += weight;
    }
    return result / total;
}

void main() {
    ivec2 pixel;
    if (invocation() >= endInvocation || !pixelOf(invocation(), view.size, pixel)) {
        return;
    }
    int at = indexOf(pixel);
    mat2x3 splatted = cellShift > 0 ? upsample(pixel) : sumsOf(at);
    planes[PLANE_SPLATTED].at[at] = vec4(splatted[0], float(tiles.at[tileOf(pixel)]));
    History h = findHistory(pixel, planes[PLANE_OLD_IRRADIANCE], history);
    planes[PLANE_TEMPORAL].at[at] = blend(h, splatted[0], planes[PLANE_OLD_IRRADIANCE]);
    planes[PLANE_TEMPORAL_DIRECTION].at[at] = blend(h, splatted[1], planes[PLANE_OLD_DIRECTION]);
}
