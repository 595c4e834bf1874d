// The density estimate, (1 / N) sum f flux K, as the path tracer's tail. It takes over all of a rough BSDF, and the
// diffuse base of a glossy one, whose highlight few photons would fall into.
#include "bsdf/bsdf.glsl"
#include "photon/kernel_profile.glsl"
#include "photon/photon_map.glsl"

const float DISC_MIN_COS = 0.70710677;

// The lists' order differs from run to run, so terms are summed in fixed point: 32 bits on each side of fluxUnit.
struct ExactSum {
    uvec3 whole;
    uvec3 fraction;
    bool overflowed;
};

void addExactly(inout ExactSum total, vec3 value) {
    vec3 units = max(value / fluxUnit, 0.0);
    uvec3 carry;
    uvec3 overflow;
    total.fraction = uaddCarry(total.fraction, uvec3(fract(units) * 4294967296.0), carry);
    total.whole = uaddCarry(total.whole, uvec3(units) + carry, overflow);
    total.overflowed = total.overflowed || !isFinite(value) || largest(units) >= 4e9 || overflow != uvec3(0u);
}

bool isGlossy(Lobe lobe) {
    return roughnessOf(lobe) <= glossy;
}

// The photon's reflected flux times the kernel's profile, or zero outside the support.
vec3 weigh(Photon photon, Surface surface, Bsdf bsdf, float radius) {
    vec3 offset = (photon.position - surface.position) / radius;
    float height2 = square(dot(offset, surface.normal));
    float t2 = max(dot(offset, offset) - height2, 0.0);
    if (SUPPORT != SUPPORT_DISC) {
        t2 += heightWeight * height2;
    } else if (heightWeight * height2 >= 1.0 || abs(dot(photon.normal, surface.normal)) < DISC_MIN_COS) {
        return vec3(0.0);
    }
    if (t2 >= 1.0) {
        return vec3(0.0);
    }
    Scatter s = evaluateBsdf(bsdf, photon.wi);
    // The photons' density holds the geometric cosine already. A neighbouring facet's keeps the ratio bounded.
    float cosine = max(abs(dot(photon.wi, surface.normal)), abs(dot(photon.wi, photon.normal)));
    return (isGlossy(bsdf.lobe) ? s.diffuse : s.value) * (kernelWeight(t2) / (cosine + MIN_NORMAL)) * photon.flux;
}

vec3 estimateTail(Surface surface, Bsdf bsdf, int depth) {
    int segmentsLeft = photonSegments - (depth - 1);
    if (segmentsLeft < 2 || (isGlossy(bsdf.lobe) && !hasBase(bsdf.lobe))) {
        return vec3(0.0);
    }
    float range = distance(surface.position, eye);
    float radius = radiusAt(range);
    float extent = radius * reach;
    ExactSum total = ExactSum(uvec3(0u), uvec3(0u), false);
    for (int level = levelAt(range - extent); level <= levelAt(range + extent); level++) {
        ivec3 low = cellAt(surface.position - extent, level);
        ivec3 size = cellAt(surface.position + extent, level) - low + 1;
        for (int i = 0; i < size.x * size.y * size.z; i++) {
            uint cell = cellKey(low + ivec3(i % size.x, i / size.x % size.y, i / (size.x * size.y)), level);
            for (uint link = heads.at[cell & (buckets - 1u)]; link != 0u; link = photons.at[link - 1u].next) {
                if (distance(photons.at[link - 1u].position, surface.position) < extent) {
                    Photon photon = photons.at[link - 1u];
                    if (photon.cell == cell && photon.segments <= segmentsLeft) {
                        addExactly(total, weigh(photon, surface, bsdf, radius));
                    }
                }
            }
        }
    }
    vec3 flux = fluxUnit * (vec3(total.whole) + vec3(total.fraction) / 4294967296.0);
    return total.overflowed ? vec3(INFINITY) : flux / (PI * radius * radius * float(photonsPerPass));
}

// The share of a sample that is left to the path.
vec3 onwardShare(Bsdf bsdf, Scatter s) {
    return isGlossy(bsdf.lobe) ? (s.value - s.diffuse) / (s.value + MIN_NORMAL) : vec3(0.0);
}
