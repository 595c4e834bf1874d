// The light of one path, on its way into a pixel's signals.
#include "realtime/split.glsl"

struct Signals {
    Split direct;
    Split bounced; // at a reduced rate, with the emitters that the bounce meets, since other pixels take no bounce
    vec3 reflection;
    bool lit;
};

void addBounce(inout Signals s, Split weights, vec3 radiance, vec3 direct) {
    direct = REDUCED != 0 ? vec3(0.0) : direct;
    add(s.direct, weights, direct);
    add(s.bounced, weights, radiance - direct);
    s.reflection = weights.specular * radiance;
}

vec3 compose(Signals s, int pixel) {
    return (s.direct.diffuse + s.bounced.diffuse) * get3(FRAME_ALBEDO, pixel)
        + (s.direct.specular + s.bounced.specular) * get3(FRAME_SPECULAR_ALBEDO, pixel);
}

// Returns whether the light is finite. If not, the denoiser takes the pixel as missing.
bool commit(Signals s, int pixel) {
    vec3 light = compose(s, pixel);
    float share = 1.0 / float(samples);
    if (ROUGHENS != 0 && audit) {
        // It counts as removed. The pass proper then takes off what it keeps.
        removedLayer.at[pixel] += light * share;
        return true;
    }
    float kept = maxLuminance > 0.0 && luminance(light) > maxLuminance ? maxLuminance / luminance(light) : 1.0;
    float weight = share * kept;
    add(FRAME_DIRECT, pixel, s.direct.diffuse * weight);
#if REDUCED
    add(FRAME_SPECULAR, pixel, s.direct.specular * weight);
    bounces.at[pixel].light.diffuse += s.bounced.diffuse * weight;
    bounces.at[pixel].light.specular += s.bounced.specular * weight;
#else
    add(FRAME_INDIRECT, pixel, s.bounced.diffuse * weight);
    add(FRAME_SPECULAR, pixel, (s.direct.specular + s.bounced.specular) * weight);
#endif
#if DESCRIBES
    shadowLayer.at[pixel] += s.lit ? share : 0.0;
    reflectionLayer.at[pixel] += s.reflection * get3(FRAME_SPECULAR_ALBEDO, pixel) * weight;
#endif
    if (removesEnergy()) {
        removedLayer.at[pixel] += light * (share * ((ROUGHENS != 0 ? 0.0 : 1.0) - kept));
    }
    return isFinite(light);
}
