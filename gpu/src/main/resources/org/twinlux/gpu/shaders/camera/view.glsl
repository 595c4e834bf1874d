// A camera and a film together. The point (x, y) of the film, in pixels from its top left corner, looks along
// (left - x pitch, top - y pitch, 1) in the camera's frame.
#include "scene/tables.glsl"

struct View {
    ivec2 size;
    Affine frame;
    vec2 topLeft;
    float pitch;
    float apertureRadius;
    float focusDistance;
    float nearClip;
    float farClip;
    float filterRadius;
};
