// How a photon's weight falls off over the unit disc. KERNEL is the ordinal of a KernelProfile's form.
#include "math/floats.glsl"

// At the squared distance t2, from 0 to 1. Its mean over the disc is 1.
float kernelWeight(float t2) {
#ifdef KERNEL_TABLE
    const float table[] = {KERNEL_TABLE};
    float position = sqrt(t2) * float(table.length() - 1);
    int first = min(int(position), table.length() - 2);
    return mix(table[first], table[first + 1], position - float(first));
#else
    const float DECAY = 4.5; // the Gaussian is cut off at three standard deviations
    const float weights[] = {
        1.0, 3.0 * (1.0 - sqrt(t2)), 2.0 * (1.0 - t2), DECAY / (1.0 - exp(-DECAY)) * exp(-DECAY * t2)
    };
    return weights[KERNEL];
#endif
}
