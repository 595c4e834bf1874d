// What path_tracer.glsl needs at the start of a kernel's arguments. A maxDepth of -1 is unlimited, and rouletteFrom is
// beyond any depth if roulette is off. The last two are the addresses of what has been learnt, or 0.
#include "camera/view.glsl"

#define PATH_ARGUMENTS \
    Scene scene; \
    Cdf pixelFilter; \
    Cdf lightPicks; \
    View view; \
    int maxDepth; \
    int rouletteFrom; \
    Floats guideTables; \
    Floats cacheTables
