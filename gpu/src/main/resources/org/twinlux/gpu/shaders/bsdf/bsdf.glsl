// The scattering at one point, in world directions. Blends and masks are settled at random before anything else, so
// that a vertex has one lobe, and its two sampling strategies weigh that lobe alone.
#include "bsdf/lobes.glsl"
#include "surface/surface.glsl"
#include "surface/textures.glsl"

const int CROSSES = 0; // the ray goes straight on through a mask
const int ABSORBS = 1; // the back of a one-sided material
const int SCATTERS = 2;

const bool HAS_RELIEF = hasMaterial(MATERIAL_BUMP) || hasMaterial(MATERIAL_NORMALS) || hasMaterial(MATERIAL_CHART_NORMALS);

struct Bsdf {
    mat3 frame; // after any bump or normal map, and turned to the viewer, or away if it is translucent
    vec3 wo;
    Lobe lobe;
    vec3 flatNormal; // before the map
    float alphaSquared; // of the shadowing term; negative without a map
    vec3 tiltedNormal; // before any flip
    float guessWeight; // one over the chance of a light path's guess; negative if it flipped the tilt, 0 if it made none
    float chance; // the probability that blends and masks were settled as they were
};

float tanSquared(float cosine) {
    return max(1.0 - cosine * cosine, 0.0) / (cosine * cosine + 1e-20);
}

// Zero where the two normals disagree on the side of the light; else the term of Estevez et al. (2019).
float shadowing(Bsdf bsdf, vec3 towardsLight) {
    if (!HAS_RELIEF || bsdf.alphaSquared < 0.0) {
        return 1.0;
    }
    float cosine = dot(bsdf.flatNormal, towardsLight);
    // The frame may since have been mirrored.
    float tiltedCos = dot(bsdf.frame[2], towardsLight) * dot(bsdf.frame[2], bsdf.flatNormal);
    return cosine * tiltedCos > 0.0 ? 2.0 / (1.0 + sqrt(1.0 + bsdf.alphaSquared * tanSquared(cosine))) : 0.0;
}

// The tilt is a normal in the frame as it is, of any length. Whether it is flipped depends on the viewer, whom a light
// path does not know yet. So that guesses, using up part of u, and drops a wrong guess once it has its direction.
void perturb(inout Bsdf bsdf, vec3 tilt, int flags, vec3 incoming, bool adjoint, inout float u) {
    tilt = dot(tilt, tilt) < MIN_NORMAL ? vec3(0.0, 0.0, 1.0) : normalize(tilt);
    bsdf.alphaSquared = (flags & FLAG_SHADOWING) != 0 ? min(tanSquared(tilt.z) / 8.0, 1.0) : 0.0;
    bsdf.flatNormal = bsdf.frame[2];
    bsdf.tiltedNormal = bsdf.frame * tilt;
    if ((flags & FLAG_FLIP_INVALID_NORMALS) != 0) {
        bool flip = dot(incoming, bsdf.flatNormal) * dot(incoming, bsdf.tiltedNormal) <= 0.0;
        if (adjoint) {
            float chance = 0.5 * safeSqrt(1.0 - tilt.z * tilt.z);
            flip = u < chance;
            bsdf.guessWeight = flip ? -1.0 / chance : 1.0 / (1.0 - chance);
            u = min(flip ? u / chance : (u - chance) / (1.0 - chance), ALMOST_ONE);
        }
        tilt.xy *= flip ? -1.0 : 1.0;
    }
    bsdf.frame = frameAround(bsdf.frame * tilt, bsdf.frame[0]);
}

vec3 bumpNormal(Surface surface, mat3 frame, int material) {
    vec2 slope = gradientAt(scene.materials.at[material].paints[0].texture, surface.uv);
    slope *= scene.materials.at[material].value;
    vec3 n = cross(vec3((surface.dpdu * frame).xy, slope.x), vec3((surface.dpdv * frame).xy, slope.y));
    return n * signOf(n.z);
}

// Mirrors the frame if the viewer is behind it, and says so.
bool faceViewer(inout Bsdf bsdf, vec3 incoming) {
    bool behind = dot(bsdf.frame[2], incoming) > 0.0;
    bsdf.frame[2] *= behind ? -1.0 : 1.0;
    return behind;
}

// Texture code is compiled only for the slots that vary somewhere in the scene.
#define paintOf(material, slot) scene.materials.at[material + slot / 5].paints[slot % 5]
#define materialPaint(material, slot, surface) \
    ((VARYING_PAINTS & (1 << slot)) != 0 ? paintAt(paintOf(material, slot), surface) : paintOf(material, slot).color)
#define materialShare(material, slot, surface) clamp(luminance(materialPaint(material, slot, surface)), 0.0, 1.0)

// The slots are in the order of the material's record. The base colour has been read into lobe.a.
void prepareLayers(int material, Surface surface, bool behind, float cosO, inout Lobe lobe) {
    int flags = scene.materials.at[material].flags;
    float eta = scene.materials.at[material].value;
    Layers layers = startLayers(
        flags,
        behind && (flags & FLAG_THIN) == 0 ? 1.0 / eta : eta,
        lobe.a,
        materialShare(material, 1, surface),
        materialShare(material, 2, surface),
        materialShare(material, 3, surface));
    float specular = materialShare(material, 4, surface);
    vec3 sixth = materialPaint(material, 5, surface);
    float anisotropy = 0.0;
    if (isBurley(layers)) {
        anisotropy = clamp(luminance(sixth), 0.0, 1.0);
        vec2 sheen = vec2(max(luminance(materialPaint(material, 6, surface)), 0.0), materialShare(material, 7, surface));
        vec2 coat = vec2(max(luminance(materialPaint(material, 9, surface)), 0.0), materialShare(material, 10, surface));
        setBurley(layers, lobe.a, behind, specular, sheen, materialShare(material, 8, surface), coat);
    } else {
        setGltf(layers, lobe.a, specular, sixth);
    }
    setChances(layers, cosO);
    lobe.layers = layers;
    lobe.facets = layeredFacets(layers, anisotropy);
    lobe.eta = layers.eta;
}

#define isKind(material) IF_##material(kind == material)

// Walks down to a lobe's material, or gives -1 for a crossing. It leaves that material's first paint in lobe.a.
int settle(Surface surface, vec3 incoming, float u, bool adjoint, inout Bsdf bsdf) {
    int material = surface.part.material;
    while (material >= 0) {
        int kind = scene.materials.at[material].kind;
        int first = scene.materials.at[material].first;
        int second = scene.materials.at[material].second;
        if (isKind(MATERIAL_TWO_SIDED)) {
            material = faceViewer(bsdf, incoming) ? second : first;
            continue;
        }
        vec3 paint = materialPaint(material, 0, surface);
        float weight = clamp(luminance(paint), 0.0, 1.0);
        bsdf.chance *= kind != MATERIAL_MASK && kind != MATERIAL_BLEND ? 1.0 : u < weight ? weight : 1.0 - weight;
        if (isKind(MATERIAL_MASK)) {
            material = u < weight ? first : -1;
            u = min(u / weight, ALMOST_ONE);
        } else if (isKind(MATERIAL_BLEND)) {
            material = u < weight ? second : first;
            u = min(u < weight ? u / weight : (u - weight) / (1.0 - weight), ALMOST_ONE);
        } else if (isKind(MATERIAL_BUMP) || isKind(MATERIAL_NORMALS) || isKind(MATERIAL_CHART_NORMALS)) {
            vec3 tilt = isKind(MATERIAL_BUMP) ? bumpNormal(surface, bsdf.frame, material) : 2.0 * paint - 1.0;
            if (isKind(MATERIAL_CHART_NORMALS)) {
                tilt.xy *= scene.materials.at[material].value * vec2(1.0, -signOf(dot(surface.dpdv, bsdf.frame[1])));
            }
            perturb(bsdf, tilt, scene.materials.at[material].flags, incoming, adjoint, u);
            material = first;
        } else {
            bsdf.lobe.kind = kind;
            bsdf.lobe.a = paint;
            break;
        }
    }
    return material;
}

// Settles on a lobe for a ray that arrives along a unit vector.
int prepareBsdf(Surface surface, vec3 incoming, float choice, bool adjoint, out Bsdf bsdf) {
    Lobe lobe = Lobe(MATERIAL_DIFFUSE, vec3(0.0), vec3(0.0), vec3(0.0), Facets(vec2(1.0), 0), 1.0, 0, 0.0, NO_LAYERS);
    bsdf = Bsdf(shadingFrame(surface), vec3(0.0), lobe, vec3(0.0), -1.0, vec3(0.0), 0.0, 1.0);
    int material = settle(surface, incoming, choice, adjoint, bsdf);
    if (material < 0) {
        return CROSSES;
    }
    bool behind = faceViewer(bsdf, incoming);
    bsdf.wo = -incoming * bsdf.frame;
    bsdf.wo.z = abs(bsdf.wo.z) + 1e-12;
    if (lobeIs(bsdf.lobe, MATERIAL_LAYERED)) {
        prepareLayers(material, surface, behind, bsdf.wo.z, bsdf.lobe);
        return behind && (bsdf.lobe.layers.flags & (FLAG_BURLEY | FLAG_TRANSMITS)) == FLAG_BURLEY ? ABSORBS : SCATTERS;
    }
    lobe = bsdf.lobe;
    if (lobeIs(lobe, MATERIAL_TRANSLUCENT)) {
        // Lambert's lobe, about the normal of the far side.
        bsdf.frame[2] = -bsdf.frame[2];
        bsdf.wo.z = -bsdf.wo.z;
        bsdf.lobe.kind = MATERIAL_DIFFUSE;
        return SCATTERS;
    }
    if (behind && !lobeIs(lobe, MATERIAL_DIELECTRIC) && !lobeIs(lobe, MATERIAL_THIN_DIELECTRIC)) {
        return ABSORBS;
    }
    if (!lobeIs(lobe, MATERIAL_DIFFUSE)) {
        int flags = scene.materials.at[material].flags;
        vec2 alpha = vec2(
            luminance(materialPaint(material, 3, surface)), luminance(materialPaint(material, 4, surface)));
        lobe.facets = Facets(max(alpha, MIN_ALPHA), flags);
        lobe.b = materialPaint(material, 1, surface);
        lobe.c = materialPaint(material, 2, surface);
        lobe.eta = scene.materials.at[material].value;
        lobe.eta = behind && lobeIs(lobe, MATERIAL_DIELECTRIC) ? 1.0 / lobe.eta : lobe.eta;
        if (lobeIs(lobe, MATERIAL_PLASTIC)) {
            lobe.coat = scene.materials.at[material].first;
            layerPlastic(lobe, (flags & FLAG_NONLINEAR) != 0, bsdf.wo.z);
        }
        bsdf.lobe = lobe;
    }
    return SCATTERS;
}

int prepareBsdf(Surface surface, vec3 incoming, float choice, out Bsdf bsdf) {
    return prepareBsdf(surface, incoming, choice, false, bsdf);
}

// Whether the lobe lies on the far side from the viewer.
bool isTranslucent(Bsdf bsdf) {
    return hasMaterial(MATERIAL_TRANSLUCENT) && bsdf.wo.z < 0.0;
}

void weigh(inout Scatter s, float weight) {
    s.value *= weight;
    s.diffuse *= weight;
}

Scatter evaluateBsdf(Bsdf bsdf, vec3 towardsLight) {
    Scatter s = evaluateLobe(bsdf.lobe, bsdf.wo, towardsLight * bsdf.frame);
    weigh(s, shadowing(bsdf, towardsLight));
    return s;
}

// The sample's wi is in world space. False if it is lost.
bool sampleBsdf(Bsdf bsdf, vec2 u, float choice, out Scatter s) {
    if (!sampleLobe(bsdf.lobe, bsdf.wo, u, choice, s)) {
        return false;
    }
    // Rounding would otherwise compound over a long chain of reflections.
    s.wi = normalize(bsdf.frame * s.wi);
    weigh(s, shadowing(bsdf, s.wi));
    return true;
}
