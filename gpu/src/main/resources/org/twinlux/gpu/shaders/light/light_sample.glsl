// Light that arrives at a point from one direction, if nothing is in the way.
struct LightSample {
    vec3 direction; // a unit vector towards the light
    vec3 radiance; // for a delta light, irradiance
    vec3 target; // where the shadow ray ends, just short of the light, unless it is distant
    float pdf; // in solid angle, with the probability of picking the light; for a delta light, that alone
    float density; // the same, but for that probability
    int light;
    bool delta;
    bool distant;
};

LightSample noLight(int light) {
    return LightSample(vec3(0.0), vec3(0.0), vec3(0.0), 0.0, 0.0, light, false, false);
}

#define lightIs(light, which) IF_##which((light).kind == which)
