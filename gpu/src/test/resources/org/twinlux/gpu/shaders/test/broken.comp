#version 460
#if MISSING
#include "test/absent.glsl"
#endif
#include "test/broken.glsl"

void main() {}
