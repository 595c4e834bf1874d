// Discrete distributions, as running sums in fixed point.
#include "math/floats.glsl"
#include "scene/tables.glsl"

int cdfSum(Cdf cdf, int index) {
    return scene.sums.at[cdf.start + index];
}

// The choice that 32 random bits make.
int choose(Cdf cdf, uint bits) {
    int u = int(bits >> 2);
    int low = 0;
    for (int count = cdf.size; count > 1; count -= count >> 1) {
        low += cdfSum(cdf, low + (count >> 1)) <= u ? count >> 1 : 0;
    }
    return low;
}

float probability(Cdf cdf, int choice) {
    return float(cdfSum(cdf, choice + 1) - cdfSum(cdf, choice)) * (1.0 / CDF_TOTAL);
}

// Where the bits fell within their choice: a fresh uniform number in [0, 1).
float remainder(Cdf cdf, uint bits, int choice) {
    int low = cdfSum(cdf, choice);
    return min((float(int(bits >> 2) - low) + 0.5) / float(cdfSum(cdf, choice + 1) - low), ALMOST_ONE);
}

// The running sum at a fractional position, which is clamped to the table.
int sumAt(Cdf cdf, float position) {
    float clamped = clamp(position, 0.0, float(cdf.size));
    int choice = min(int(clamped), cdf.size - 1);
    int low = cdfSum(cdf, choice);
    return low + int((clamped - float(choice)) * float(cdfSum(cdf, choice + 1) - low));
}
