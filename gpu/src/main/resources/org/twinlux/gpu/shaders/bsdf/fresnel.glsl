// Unpolarised reflectance. The cosine is not negative, and eta is the far index over the near one.
#include "math/floats.glsl"

// Zero under total internal reflection.
float cosTransmitted(float cosine, float eta) {
    return safeSqrt(eta * eta - 1.0 + cosine * cosine) / eta;
}

float fresnelDielectric(float cosine, float eta) {
    float cosT = cosTransmitted(cosine, eta);
    if (cosT == 0.0) {
        return 1.0;
    }
    float perpendicular = (cosine - eta * cosT) / (cosine + eta * cosT);
    float parallel = (cosT - eta * cosine) / (cosT + eta * cosine);
    return 0.5 * (square(perpendicular) + square(parallel));
}

// A refraction is taken from the side of the lower index, where no digits are lost near the critical angle.
float fresnelOfFacet(vec3 wo, vec3 wi, vec3 m, bool refracts, float eta) {
    bool leaving = refracts && eta < 1.0;
    return fresnelDielectric(leaving ? -dot(wi, m) : dot(wo, m), leaving ? 1.0 / eta : eta);
}

// The direction that w refracts into through a facet m on its side.
vec3 refracted(vec3 w, vec3 m, float eta) {
    float cosine = dot(w, m);
    return (cosine / eta - cosTransmitted(cosine, eta)) * m - w / eta;
}

vec3 fresnelConductor(float cosine, vec3 eta, vec3 k) {
    float cos2 = cosine * cosine;
    float sin2 = 1.0 - cos2;
    // (a + i b)^2 = (eta + i k)^2 - sin^2
    vec3 real = eta * eta - k * k - sin2;
    vec3 modulus = sqrt(real * real + 4.0 * eta * eta * k * k);
    // Where the real part is negative, a comes from b, lest an inexact root make a mirror lose light.
    vec3 larger = sqrt(0.5 * (modulus + abs(real)));
    vec3 twoACos = 2.0 * cosine * mix(larger, abs(eta * k) / larger, lessThan(real, vec3(0.0)));
    vec3 perpendicular = (modulus + cos2 - twoACos) / (modulus + cos2 + twoACos);
    vec3 both = modulus * cos2 + sin2 * sin2;
    return 0.5 * perpendicular * (1.0 + (both - twoACos * sin2) / (both + twoACos * sin2 + MIN_NORMAL));
}
