// A stored photon, and its record of 32 bytes: the position and the length as floats, the power as three floats of 21
// bits, which keep the whole range of exponents, and two octahedral directions.
#include "splat/arguments.glsl"

struct Photon {
    vec3 position;
    float range; // the length of its last segment
    vec3 power;
    vec3 normal; // geometric, on the side that the photon came from
    vec3 wi; // back along its path
};

uint packDirection(vec3 direction) {
    vec3 d = direction / sum(abs(direction));
    return packSnorm2x16(d.z < 0.0 ? (1.0 - abs(d.yx)) * vec2(signOf(d.x), signOf(d.y)) : d.xy);
}

vec3 unpackDirection(uint word) {
    vec2 p = unpackSnorm2x16(word);
    float z = 1.0 - abs(p.x) - abs(p.y);
    return normalize(vec3(p - max(-z, 0.0) * vec2(signOf(p.x), signOf(p.y)), z));
}

// Stores the photon, unless it is culled.
void offer(Photon photon) {
    vec3 screen = toScreen(view, photon.position);
    bool shown = screen.z > view.nearClip && onFilm(screen.xy) && facesCamera(photon.position, photon.normal);
    if (shown) {
        atomicAdd(tiles.at[tileOf(ivec2(screen.xy))], 1u);
    }
    if (shown || !culling) {
        uint slot = atomicAdd(counters.stored, 1u);
        uvec3 power = (uvec3(max(floatBitsToInt(photon.power), 0)) + 0x200u) >> 10;
        photons.at[2u * slot] = floatBitsToUint(vec4(photon.position, photon.range));
        photons.at[2u * slot + 1u] = uvec4(
            (power.rg << 11) | uvec2(power.b >> 10, power.b & 0x3ffu), packDirection(photon.normal), packDirection(photon.wi));
    }
}

Photon loadPhoton(uint slot) {
    vec4 first = uintBitsToFloat(photons.at[2u * slot]);
    uvec4 second = photons.at[2u * slot + 1u];
    uvec3 power = uvec3(second.xy >> 11, ((second.x & 0x7ffu) << 10) | (second.y & 0x3ffu));
    return Photon(first.xyz, first.w, uintBitsToFloat(power << 10), unpackDirection(second.z), unpackDirection(second.w));
}
