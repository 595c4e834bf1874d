// A camera and a film together. The point (x, y) of the film, in pixels from its top left corner, sees the points
// ((left - x pitch) s, (top - y pitch) s, z) of the camera's frame, where s is spanAt the depth z.
#include "scene/tables.glsl"

struct View {
    ivec2 size;
    Affine frame;
    vec2 topLeft;
    float pitch;
    float divergence; // ds/dz: 1 in perspective, and 0 if the camera is orthographic
    float apertureRadius;
    float focusDistance;
    float nearClip;
    float farClip;
    float filterRadius;
};

// A pixel's width at this depth, over the pitch.
float spanAt(View v, float depth) {
    return v.divergence == 0.0 ? 1.0 : depth;
}
