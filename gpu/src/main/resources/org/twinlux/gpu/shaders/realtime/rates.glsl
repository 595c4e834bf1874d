// Says which pixels follow a bounce in a frame.
#include "realtime/scope.glsl"

const int DUTY_BOUNCE = 0;
const int DUTY_BORROW = 1; // the pixel takes its neighbours' bounces
const int DUTY_HOLD = 2; // it keeps the last frame's

bool isSharp(int pixel) {
    return get(FRAME_ROUGHNESS, pixel) < sharpRoughness;
}

int dutyOf(int pixel) {
    if (REDUCED == 0 || isSharp(pixel)) {
        return DUTY_BOUNCE;
    }
    ivec2 p = pixelAt(pixel);
    if (rate == RATE_ALTERNATE) {
        bool still = !cut && hits.at[hitEntry(pixel, 0)] == hits.at[hitEntry(pixel, 1)];
        return (frameIndex & 1) == 1 && still ? DUTY_HOLD : DUTY_BOUNCE;
    }
    // At half resolution: across a diagonal of the 2x2 block, then across the other.
    int parity = rate == RATE_HALF ? (p.x + p.y + (frameIndex >> 1)) | (p.x + frameIndex) : p.x + p.y + frameIndex;
    return (parity & 1) == 0 ? DUTY_BOUNCE : DUTY_BORROW;
}
