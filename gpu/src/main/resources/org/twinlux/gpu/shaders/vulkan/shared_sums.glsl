// Integers that all invocations change at once. Sums and maxima do not depend on the order in which they do. A kernel
// includes this first.
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_atomic_int64 : require
#include "vulkan/kernel.glsl"

layout(buffer_reference, scalar, buffer_reference_align = 8) buffer SharedSums { int64_t at[]; };
