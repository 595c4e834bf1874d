// The slopes of a Beckmann surface of unit roughness, whose density along any axis is exp(-x^2) / sqrt(pi).
#include "math/floats.glsl"

const float INV_SQRT_PI = 0.5641896;

float gauss(float x) {
    return exp(-x * x);
}

// For x of 0 or more, to 1.5e-7 (Abramowitz and Stegun 7.1.26).
float erf(float x) {
    float t = 1.0 / (1.0 + 0.3275911 * x);
    float series = 0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429)));
    return 1.0 - t * series * gauss(x);
}

// To single precision (Giles 2010).
float inverseErf(float y) {
    float x = clamp(y, 4.0 * EPSILON - 1.0, 1.0 - 4.0 * EPSILON);
    float w = -log((1.0 - x) * (1.0 + x));
    if (w < 5.0) {
        w -= 2.5;
        float tail = -4.39150654e-06 + w * (-3.5233877e-06 + w * (3.43273939e-07 + w * 2.81022636e-08));
        float middle = -0.00417768164 + w * (-0.00125372503 + w * (0.00021858087 + w * tail));
        return x * (1.50140941 + w * (0.246640727 + w * middle));
    }
    w = sqrt(w) - 3.0;
    float tail = -0.00367342844 + w * (0.00134934322 + w * (0.000100950558 + w * -0.000200214257));
    float middle = 0.00943887047 + w * (-0.0076224613 + w * (0.00573950773 + w * tail));
    return x * (2.83297682 + w * (1.00167406 + w * middle));
}

// Smith's G1 for a direction of cotangent cosine / across. It is not the usual rational fit, which errs by 0.35%.
float gaussianMasking(float cosine, float across) {
    if (cosine >= 4.0 * across) {
        return 1.0;
    }
    float a = cosine / across;
    return 2.0 * a / (a * (1.0 + erf(a)) + INV_SQRT_PI * gauss(a));
}

// A slope x towards the viewer, with density proportional to (cos - x sin) exp(-x^2).
float sampleVisibleSlope(float cosine, float sine, float u) {
    float steepest = cosine >= 4.0 * sine ? 4.0 : cosine / sine;
    float low = -1.0;
    float high = erf(steepest);
    float total = cosine * (1.0 + high) + sine * INV_SQRT_PI * gauss(steepest);
    // The running sum is concave in b = erf(x), so Newton's method converges; bisection guards its first step.
    float b = high - (1.0 + high) * pow(1.0 - u, 0.5 + 0.5 * cosine);
    float x = inverseErf(b);
    for (int i = 0; i < 12; i++) {
        float excess = cosine * (1.0 + b) + sine * INV_SQRT_PI * gauss(x) - u * total;
        if (abs(excess) < 1e-5 * total) {
            break;
        }
        if (excess > 0.0) {
            high = b;
        } else {
            low = b;
        }
        b -= excess / max(cosine - x * sine, 1e-20);
        if (b <= low || b >= high) {
            b = 0.5 * (low + high);
        }
        x = inverseErf(b);
    }
    return x;
}
