#version 460
// Finds each pixel's first surface and describes it to the denoiser. Nothing here is random: a mask is crossed only
// where it is wholly clear, and what shows through it elsewhere is part of the specular signal.
#include "realtime/blur.glsl"
#include "realtime/reprojection.glsl"

// Light is divided by an albedo, so one that may not be black is kept above this.
const float LEAST_ALBEDO = 1e-3;

vec3 emission = vec3(0.0);
vec3 albedo = vec3(0.0);
vec3 specularAlbedo = vec3(0.0);
vec3 shadingNormal = vec3(0.0);
float roughness = 1.0;

void addLobe(int outcome, Bsdf bsdf) {
    if (outcome == CROSSES) {
        specularAlbedo += bsdf.chance;
        roughness = 0.0;
    } else if (outcome == SCATTERS) {
        vec3 diffuse;
        vec3 specular;
        splitAlbedo(bsdf.lobe, diffuse, specular);
        albedo += diffuse * bsdf.chance;
        if (!lobeIs(bsdf.lobe, MATERIAL_DIFFUSE)) {
            specularAlbedo += max(specular, LEAST_ALBEDO) * bsdf.chance;
            roughness = min(roughness, roughnessOf(bsdf.lobe));
        }
    }
}

// False if the surface is wholly clear here. Of a blend or a partial mask, the first and the last choice stand for all.
bool describeMaterial(Path path, Surface surface) {
    for (int last = 0; last < (hasMaterial(MATERIAL_BLEND) || hasMaterial(MATERIAL_MASK) ? 2 : 1); last++) {
        Bsdf bsdf;
        int outcome = prepareVertex(path, surface, float(last) * ALMOST_ONE, bsdf);
        bool certain = last == 0 && bsdf.chance >= 1.0;
        if (certain && outcome == CROSSES) {
            return false;
        }
        addLobe(outcome, bsdf);
        shadingNormal = last == 0 ? -signOf(dot(bsdf.frame[2], path.ray.direction)) * bsdf.frame[2] : shadingNormal;
        if (certain) {
            return true;
        }
    }
    albedo = max(albedo, LEAST_ALBEDO);
    specularAlbedo = max(specularAlbedo, LEAST_ALBEDO);
    return true;
}

Hit findSurface(inout Path path, out Surface surface) {
    for (;; path.crossings++) {
        Hit hit = castRay(path);
        LightSample light;
        if (!exists(hit)) {
            emission += escaped(path.previous, vec3(0.0), path.ray.direction, light) ? light.radiance : vec3(0.0);
            return hit;
        }
        surface = surfaceAt(hit);
        emission += emitted(surface, path.previous, path.ray.direction, light) ? light.radiance : vec3(0.0);
        if (describeMaterial(path, surface) || !hasPart(PART_MASKED)) {
            return hit;
        }
#if PART_FLAGS & PART_MASKED
        path.crossed = hit;
#endif
    }
}

void describeSurface(int pixel, Surface surface, vec3 direction) {
    vec3 normal = -signOf(dot(surface.normal, direction)) * surface.normal;
    float depth = pointToLocal(view.frame, surface.position).z;
    store(planes, FRAME_DEPTH, pixel, depth);
    store(planes, FRAME_GEOMETRIC_NORMAL, pixel, normal);
    store(planes, FRAME_ID, pixel, float(((surface.partIndex + 4099 * (surface.placement + 1)) & 0x7fffff) + 1));

    // The tangent plane, met by the neighbours' rays.
    vec3 local = normalize(normal * view.frame.linear);
    vec3 sight = view.frame.inverse * direction;
    float slope = spanAt(view, depth) * view.pitch / min(dot(local, sight) / sight.z, -1e-3);
    store(planes, FRAME_DEPTH_GRADIENT, pixel, slope * local.xy);

    Affine backwards = motions.at[motionEntry(surface.placement, surface.partIndex)];
    store(planes, FRAME_PREVIOUS_NORMAL, pixel, normalize(normal * backwards.inverse));
    store(planes, FRAME_PREVIOUS_DEPTH, pixel, reproject(FRAME_MOTION, pixel, surface.position, backwards));
}

void describeBackground(int pixel, vec3 direction) {
    store(planes, FRAME_DEPTH, pixel, 0.0);
    store(planes, FRAME_PREVIOUS_DEPTH, pixel, 0.0);
    store(planes, FRAME_DEPTH_GRADIENT, pixel, vec2(0.0));
    store(planes, FRAME_ID, pixel, 0.0);
    store(planes, FRAME_GEOMETRIC_NORMAL, pixel, vec3(0.0));
    store(planes, FRAME_PREVIOUS_NORMAL, pixel, vec3(0.0));
    store(planes, FRAME_MOTION, pixel, backgroundMotion(direction));
}

// Later passes add to these.
void clearSignals(int pixel) {
    store(planes, FRAME_DIRECT, pixel, vec3(0.0));
    store(planes, FRAME_INDIRECT, pixel, vec3(0.0));
    store(planes, FRAME_SPECULAR, pixel, vec3(0.0));
    store(planes, FRAME_HIT_DISTANCE, pixel, 0.0);
    store(planes, FRAME_SPECULAR_MOTION, pixel, load2(planes, FRAME_MOTION, pixel));
    if (removesEnergy()) {
        removedLayer.at[pixel] = vec3(0.0);
    }
#if DESCRIBES
    shadowLayer.at[pixel] = densityLayer.at[pixel] = tierLayer.at[pixel] = confidenceLayer.at[pixel] = 0.0;
    reflectionLayer.at[pixel] = throughputLayer.at[pixel] = vec3(0.0);
#ifdef MIPS
    mipLayer.at[pixel] = get(FRAME_DEPTH, pixel) > 0.0 ? textureLevel : 0.0;
#endif
#endif
}

void main() {
    int pixel = ownPixel();
    if (pixel < 0) {
        return;
    }
    Path path = startPath(pixelAt(pixel), SampleStream(0u, 0u));
    startBlur(pixel);
    Surface surface;
    Hit hit = noHit(0.0);
    if (maxDepth != 0) {
        hit = findSurface(path, surface);
        count(TALLY_PRIMARY, uint(path.crossings + 1));
    }
    if (exists(hit)) {
        describeSurface(pixel, surface, path.ray.direction);
    } else {
        describeBackground(pixel, path.ray.direction);
    }
    hits.at[hitEntry(pixel, 0)] = hit;
    store(planes, FRAME_NORMAL, pixel, shadingNormal);
    store(planes, FRAME_EMISSION, pixel, emission);
    store(planes, FRAME_ALBEDO, pixel, albedo);
    store(planes, FRAME_SPECULAR_ALBEDO, pixel, specularAlbedo);
    store(planes, FRAME_ROUGHNESS, pixel, roughness);
    clearSignals(pixel);
    reportCuts();
}
