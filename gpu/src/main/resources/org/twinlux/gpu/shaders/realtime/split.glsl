// Takes a pixel's albedos out of the light at its first vertex.
#include "realtime/scope.glsl"

vec3 over(vec3 value, vec3 albedo, float otherwise) {
    return mix(vec3(otherwise), value / albedo, greaterThan(albedo, vec3(0.0)));
}

// A channel with no albedo takes the brightest one's share, since the denoiser will lend it to neighbours.
Split split(int pixel, vec3 value, vec3 diffuse) {
    vec3 albedo = get3(FRAME_ALBEDO, pixel);
    float usual = largest(albedo) > 0.0 ? largest(diffuse) / largest(albedo) : 0.0;
    return Split(over(diffuse, albedo, usual), over(value - diffuse, get3(FRAME_SPECULAR_ALBEDO, pixel), 0.0));
}

void add(inout Split total, Split weights, vec3 light) {
    total.diffuse += weights.diffuse * light;
    total.specular += weights.specular * light;
}
