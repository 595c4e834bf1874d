// The materials that hold no other, with their textures read. As in pbrt, wo points to the viewer and wi to the light;
// wo is above the horizon. The kinds share their microfacet code, so that a subgroup runs it once.
#include "bsdf/layered.glsl"
#include "scene/tables.glsl"

struct Lobe {
    int kind;
    // Diffuse: reflectance. Conductor: eta, k, tint. Dielectric: reflectance, transmittance.
    // Plastic: colour, tint, and the diffuse term times pi but for the transmittance towards the light.
    vec3 a;
    vec3 b;
    vec3 c;
    Facets facets;
    float eta;
    int coat;
    float coatShare; // the probability of sampling a plastic's coat
    Layers layers;
};

#define lobeIs(lobe, material) IF_##material((lobe).kind == material)

bool isSpecular(Lobe lobe) {
    return !isRough(lobe.facets) && !lobeIs(lobe, MATERIAL_DIFFUSE) && !lobeIs(lobe, MATERIAL_PLASTIC);
}

// Whether a diffuse base lies under its facets.
bool hasBase(Lobe lobe) {
    return lobeIs(lobe, MATERIAL_PLASTIC) || (lobeIs(lobe, MATERIAL_LAYERED) && lobe.layers.baseChance > 0.0);
}

// Whether light passes through its facets.
bool transmits(Lobe lobe) {
    return lobeIs(lobe, MATERIAL_DIELECTRIC) || lobeIs(lobe, MATERIAL_THIN_DIELECTRIC)
        || (lobeIs(lobe, MATERIAL_LAYERED) && transmits(lobe.layers));
}

// The smaller alpha of its facets: 0 if they are smooth, and infinite if it has none.
float roughnessOf(Lobe lobe) {
    return lobeIs(lobe, MATERIAL_DIFFUSE) ? INFINITY : isRough(lobe.facets) ? min(lobe.facets.alpha.x, lobe.facets.alpha.y) : 0.0;
}

// Makes facets at least this rough, but for a thin pane's. That is biased.
void roughen(inout Lobe lobe, float alpha) {
    if (!lobeIs(lobe, MATERIAL_DIFFUSE) && !lobeIs(lobe, MATERIAL_THIN_DIELECTRIC)) {
        lobe.facets = isRough(lobe.facets) ? Facets(max(lobe.facets.alpha, alpha), lobe.facets.flags) : Facets(vec2(alpha), FLAG_GGX);
    }
}

float coatTransmittance(Lobe lobe, float cosine) {
    if (!isRough(lobe.facets)) {
        return 1.0 - fresnelDielectric(cosine, lobe.eta);
    }
    float position = cosine * float(COAT_TABLE_SIZE - 1);
    int index = min(int(position), COAT_TABLE_SIZE - 2);
    return mix(scene.numbers.at[lobe.coat + index], scene.numbers.at[lobe.coat + index + 1], position - float(index));
}

// Light enters the coat, bounces between it and the base, and leaves again.
void layerPlastic(inout Lobe lobe, bool nonlinear, float cosO) {
    float entering = coatTransmittance(lobe, cosO);
    vec3 kept = (nonlinear ? lobe.a : vec3(1.0)) * scene.numbers.at[lobe.coat + COAT_TABLE_SIZE];
    lobe.c = lobe.a / (1.0 - kept) * (entering / square(lobe.eta));
    float specular = (1.0 - entering) * sum(lobe.b);
    lobe.coatShare = specular / (specular + entering * sum(lobe.a) + MIN_NORMAL);
}

// The surface's colour, as denoisers want it.
vec3 albedoOf(Lobe lobe) {
    if (lobeIs(lobe, MATERIAL_CONDUCTOR)) {
        return fresnelConductor(1.0, lobe.a, lobe.b) * lobe.c;
    }
    if (lobeIs(lobe, MATERIAL_DIELECTRIC) || lobeIs(lobe, MATERIAL_THIN_DIELECTRIC)) {
        return mix(lobe.b, lobe.a, fresnelDielectric(1.0, lobe.eta));
    }
    return lobe.a;
}

// The colours of its diffuse part and of the rest.
void splitAlbedo(Lobe lobe, out vec3 diffuse, out vec3 specular) {
    diffuse = lobeIs(lobe, MATERIAL_DIFFUSE) || lobeIs(lobe, MATERIAL_PLASTIC) ? lobe.a : vec3(0.0);
    specular = lobeIs(lobe, MATERIAL_DIFFUSE) ? vec3(0.0) : lobeIs(lobe, MATERIAL_PLASTIC) ? lobe.b : albedoOf(lobe);
    if (lobeIs(lobe, MATERIAL_LAYERED)) {
        diffuse = lobe.layers.matte + 0.1 * lobe.layers.sheen;
        specular = lobe.layers.f0 + lobe.layers.passing + lobe.layers.exactShare * headOn(lobe.layers);
    }
}

// Adds what rough facets reflect or, for a dielectric, refract (Walter et al. 2007).
void addFacets(Lobe lobe, vec3 wo, inout Scatter s) {
    bool refracts = hasMaterial(MATERIAL_DIELECTRIC) && s.wi.z <= 0.0;
    vec3 m;
    float density = scatteringDensity(lobe.facets, wo, s.wi, refracts, lobe.eta, m);
    if (refracts && !(density > 0.0)) {
        return;
    }
    float cosO = dot(wo, m);
    float unshadowed = density * g1(lobe.facets, s.wi);
    if (lobeIs(lobe, MATERIAL_CONDUCTOR)) {
        s.pdf = density;
        s.value = fresnelConductor(cosO, lobe.a, lobe.b) * lobe.c * unshadowed;
        return;
    }
    float f = fresnelOfFacet(wo, s.wi, m, refracts, lobe.eta);
    if (lobeIs(lobe, MATERIAL_PLASTIC)) {
        s.pdf += lobe.coatShare * density;
        s.value += lobe.b * (unshadowed * f);
    } else {
        s.pdf = density * (refracts ? 1.0 - f : f);
        // Radiance over the squared index is what refraction conserves.
        s.value = unshadowed * (refracts ? lobe.b * ((1.0 - f) / square(lobe.eta)) : lobe.a * f);
    }
}

// The value and the density, specular parts aside.
Scatter evaluateLobe(Lobe lobe, vec3 wo, vec3 wi) {
    if (lobeIs(lobe, MATERIAL_LAYERED)) {
        return evaluateLayers(lobe.layers, lobe.facets, wo, wi);
    }
    Scatter s = Scatter(wi, vec3(0.0), vec3(0.0), 0.0, 1.0);
    if (wi.z <= 0.0 && !lobeIs(lobe, MATERIAL_DIELECTRIC)) {
        return s;
    }
    float lambert = wi.z / PI;
    if (lobeIs(lobe, MATERIAL_DIFFUSE)) {
        s.pdf = lambert;
        s.value = lobe.a * lambert;
    } else if (lobeIs(lobe, MATERIAL_PLASTIC)) {
        s.pdf = (1.0 - lobe.coatShare) * lambert;
        s.value = lobe.c * (lambert * coatTransmittance(lobe, wi.z));
    }
    s.diffuse = s.value;
    if (isRough(lobe.facets)) {
        addFacets(lobe, wo, s);
    }
    return s;
}

// Reflects or transmits at the facet m. False if a rough facet sends the ray to the wrong side.
bool sampleDielectric(Lobe lobe, vec3 wo, vec3 m, float choice, inout Scatter s) {
    float f = fresnelDielectric(dot(wo, m), lobe.eta);
    bool thin = lobeIs(lobe, MATERIAL_THIN_DIELECTRIC);
    // In a pane, the reflections inside sum to 2 F / (1 + F).
    bool reflects = choice < (thin ? 2.0 * f / (1.0 + f) : f);
    if (reflects) {
        s.value = lobe.a;
    } else if (thin) {
        s.wi = -wo;
        s.value = lobe.b;
    } else {
        s.wi = refracted(wo, m, lobe.eta);
        s.value = lobe.b / square(lobe.eta);
        s.eta = lobe.eta;
    }
    return reflects == (s.wi.z > 0.0);
}

// False if the sample is lost. The choice picks among parts.
bool sampleLobe(Lobe lobe, vec3 wo, vec2 u, float choice, out Scatter s) {
    s = Scatter(vec3(0.0), vec3(0.0), vec3(0.0), 0.0, 1.0);
    if (lobeIs(lobe, MATERIAL_LAYERED)) {
        if (!sampleLayers(lobe.layers, lobe.facets, wo, u, choice, s)) {
            return false;
        }
    } else if (lobeIs(lobe, MATERIAL_DIFFUSE) || (lobeIs(lobe, MATERIAL_PLASTIC) && choice >= lobe.coatShare)) {
        s.wi = sampleCosineHemisphere(u);
    } else {
        bool rough = isRough(lobe.facets);
        vec3 m = rough ? sampleVisibleFacet(lobe.facets, wo, u) : vec3(0.0, 0.0, 1.0);
        s.wi = mirror(wo, m);
        if (lobeIs(lobe, MATERIAL_DIELECTRIC) || lobeIs(lobe, MATERIAL_THIN_DIELECTRIC)) {
            if (!sampleDielectric(lobe, wo, m, choice, s)) {
                return false;
            }
        } else if (!rough && lobeIs(lobe, MATERIAL_CONDUCTOR)) {
            s.value = fresnelConductor(wo.z, lobe.a, lobe.b) * lobe.c;
        } else if (!rough && lobeIs(lobe, MATERIAL_PLASTIC)) {
            s.value = lobe.b * (fresnelDielectric(wo.z, lobe.eta) / lobe.coatShare);
        }
        if (!rough) {
            return true;
        }
    }
    Scatter spread = evaluateLobe(lobe, wo, s.wi);
    s.pdf = spread.pdf;
    s.value = spread.value / spread.pdf;
    s.diffuse = spread.diffuse / spread.pdf;
    return !(s.pdf <= MIN_NORMAL);
}
