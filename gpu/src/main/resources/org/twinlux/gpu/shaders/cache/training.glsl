// What the kernels that train a cache include first.
#define OWN_CUTOFF
#include "path/training.glsl"

void addScaled(int at, vec3 scaled) {
    const float MOST = exp2(float(CACHE_SAMPLE_BITS));
    for (int channel = 0; channel < 3; channel++) {
        atomicAdd(sums.at[at + channel], int64_t(floor(clamp(scaled[channel], -MOST, MOST) + 0.5)));
    }
}
