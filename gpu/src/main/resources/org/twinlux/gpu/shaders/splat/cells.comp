#version 460
// Chooses each cell's near and far point, and clears its sums.
#include "splat/arguments.glsl"

layout(push_constant, scalar) uniform Launch { LAUNCH; };

float depthOf(int pixel) {
    return planes[PLANE_GUIDE].at[pixel].w;
}

vec3 pointOf(int pixel) {
    return pointToWorld(view.frame, behindFilm(vec2(pixelAt(pixel)) + 0.5, depthOf(pixel)));
}

void main() {
    int cell = int(invocation());
    if (cell >= endInvocation) {
        return;
    }
    ivec2 place = ivec2(cell % cellGrid.x, cell / cellGrid.x);
    int near = indexOf(place << cellShift);
    int far = near;
    for (int i = 1; i < 1 << (2 * cellShift); i++) {
        int pixel = indexOf(min(2 * place + ivec2(i % 2, i / 2), view.size - 1));
        // Depths that only rounding tells apart count as equal, so that both twins choose alike.
        near = depthOf(pixel) < 0.9999 * depthOf(near) ? pixel : near;
        far = depthOf(pixel) > 1.0001 * depthOf(far) ? pixel : far;
    }
    if (alternate) {
        near = far = (place.x + place.y) % 2 == 0 ? near : far;
    }
    cells.at[cell] = Cell(pointOf(near), near, pointOf(far), far);
    for (int i = 0; i < 6; i++) {
        cellSums.at[i * cellGrid.x * cellGrid.y + cell] = 0l;
    }
}
