// glTF's material and Burley's, which have the same parts: a diffuse base, GGX facets that reflect and transmit, and a
// clear coat. The facets' reflectance is a share of Fresnel's exact one, plus Schlick's from f0 to f90.
#include "bsdf/fresnel.glsl"
#include "bsdf/microfacets.glsl"
#include "bsdf/scatter.glsl"

const float MIN_LAYERED_ALPHA = 1e-3;

// Added to the facets' chance, since other facets than the mean one may reflect more.
const float FACET_FLOOR = 0.05;

struct Layers {
    int flags;
    float eta;
    vec3 shares; // metallic, perceived roughness, glass
    vec3 matte;
    vec3 sheen;
    vec3 passing;
    vec3 f0;
    float f90;
    float exactShare;
    float flatness;
    vec2 clearEnds; // of Schlick's curve for glTF's dielectric alone, which shades the base and the transmitted light
    vec2 coat; // its weight and its squared alpha
    float baseChance;
    float coatChance;
    float facetChance;
};

const Layers NO_LAYERS = Layers(
    0, 1.0, vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), 0.0, 0.0, 0.0, vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0);

bool isBurley(Layers l) {
    return hasFacets(FLAG_BURLEY) && (l.flags & FLAG_BURLEY) != 0;
}

bool isThin(Layers l) {
    return hasFacets(FLAG_THIN) && (l.flags & FLAG_THIN) != 0;
}

bool transmits(Layers l) {
    return hasFacets(FLAG_TRANSMITS) && sum(l.passing) > 0.0;
}

float fifthPower(float x) {
    return square(x * x) * max(x, 0.0);
}

float headOn(Layers l) {
    return square((l.eta - 1.0) / (l.eta + 1.0));
}

// By the angle on the side of the lower index, so that both sides agree.
float schlick(Layers l, vec2 ends, float cosine) {
    return ends.x + (ends.y - ends.x) * fifthPower(1.0 - (l.eta < 1.0 ? cosTransmitted(cosine, l.eta) : cosine));
}

// What the dielectric alone keeps from passing.
float clearReflectance(Layers l, float cosine) {
    if (isBurley(l)) {
        return fresnelDielectric(cosine, l.eta);
    }
    return !isThin(l) && cosTransmitted(cosine, l.eta) == 0.0 ? 1.0 : schlick(l, l.clearEnds, cosine);
}

vec3 facetReflectance(Layers l, float cosine) {
    float exact = isBurley(l) && l.exactShare > 0.0 ? l.exactShare * fresnelDielectric(cosine, l.eta) : 0.0;
    return l.f0 + (l.f90 - l.f0) * schlick(l, vec2(0.0, 1.0), cosine) + exact;
}

// The chance that a facet which is seen at this cosine is sampled for its reflection.
float reflectionChance(Layers l, float cosine) {
    float reflected = sum(facetReflectance(l, cosine));
    return transmits(l) ? reflected / (reflected + (1.0 - clearReflectance(l, cosine)) * sum(l.passing) + MIN_NORMAL) : 1.0;
}

Layers startLayers(int flags, float eta, vec3 color, float metallic, float roughness, float transmission) {
    Layers l = NO_LAYERS;
    l.flags = flags;
    l.eta = eta;
    l.shares = vec3(metallic, roughness, (1.0 - metallic) * transmission);
    l.matte = color * max(1.0 - metallic - l.shares.z, 0.0);
    return l;
}

void setGltf(inout Layers l, vec3 color, float specular, vec3 specularColor) {
    vec3 dielectric = min(specularColor * headOn(l), 1.0) * specular;
    l.clearEnds = vec2(largest(dielectric), specular);
    l.f0 = mix(dielectric, color, l.shares.x);
    l.f90 = mix(specular, 1.0, l.shares.x);
    l.passing = color * l.shares.z;
}

// From inside, only the glass is there. The sheen comes with its tint, and the coat with its gloss.
void setBurley(inout Layers l, vec3 color, bool behind, float specularTint, vec2 sheen, float flatness, vec2 coat) {
    float metallic = l.shares.x;
    float glass = l.shares.z;
    float front = behind ? 0.0 : 1.0;
    vec3 hue = luminance(color) > 0.0 ? color / luminance(color) : vec3(1.0);
    float tint = (1.0 - metallic) * specularTint;
    l.f0 = front * (color * metallic + tint * headOn(l) * hue);
    l.f90 = front * (metallic + tint);
    l.exactShare = behind ? glass : 1.0 - metallic - tint;
    l.passing = sqrt(max(color, 0.0)) * glass;
    l.matte *= front;
    l.sheen = mix(vec3(1.0), hue, sheen.y) * (!behind && glass < 1.0 - metallic ? (1.0 - metallic) * sheen.x : 0.0);
    l.flatness = flatness;
    l.coat = vec2(0.25 * front * coat.x, square(0.1 * (1.0 - coat.y) + 0.001 * coat.y));
}

void setChances(inout Layers l, float cosO) {
    vec3 chances = vec3(
        sum(l.matte) + 0.1 * sum(l.sheen),
        l.coat.x * 3.0 * schlick(l, vec2(0.04, 1.0), cosO),
        sum(facetReflectance(l, cosO)) + sum(l.passing) * (1.0 - clearReflectance(l, cosO) + FACET_FLOOR)
            + FACET_FLOOR * (l.f90 + l.exactShare));
    chances /= sum(chances) + MIN_NORMAL;
    l.baseChance = chances.x;
    l.coatChance = chances.y;
    l.facetChance = chances.z;
}

Facets layeredFacets(Layers l, float anisotropy) {
    float aspect = sqrt(1.0 - 0.9 * anisotropy);
    return Facets(max(square(l.shares.y) * vec2(1.0 / aspect, aspect), MIN_LAYERED_ALPHA), FLAG_GGX);
}

// Over Lambert's: darker edges, retro-reflection, and a flattening after Hanrahan and Krueger.
float burleyDiffuse(Layers l, float cosO, float cosI, float cosHalf) {
    vec2 edge = vec2(fifthPower(1.0 - cosO), fifthPower(1.0 - cosI));
    float retro = 2.0 * l.shares.y * cosHalf * cosHalf;
    float plain = (1.0 - 0.5 * edge.x) * (1.0 - 0.5 * edge.y) + retro * (edge.x + edge.y + edge.x * edge.y * (retro - 1.0));
    vec2 edges = 1.0 + (0.5 * retro - 1.0) * edge;
    return mix(plain, 1.25 * (edges.x * edges.y * (1.0 / (cosO + cosI) - 0.5) + 0.5), l.flatness);
}

// The coat's facets follow GTR1, and are masked as GGX of alpha 1/4.
void addCoat(Layers l, vec3 wo, vec3 m, inout Scatter s) {
    float d = (l.coat.y - 1.0) / (PI * log(l.coat.y) * (dot(m.xy, m.xy) + l.coat.y * m.z * m.z));
    vec2 cosines = vec2(wo.z, s.wi.z);
    vec2 masking = 2.0 * cosines / (cosines + sqrt(cosines * cosines + (1.0 - cosines * cosines) / 16.0));
    s.pdf += l.coatChance * d * m.z / (4.0 * dot(wo, m));
    s.value += l.coat.x * schlick(l, vec2(0.04, 1.0), dot(wo, m)) * d * masking.x * masking.y * s.wi.z;
}

// A sheet transmits the mirror image of its reflection.
Scatter evaluateLayers(Layers l, Facets facets, vec3 wo, vec3 wi) {
    Scatter s = Scatter(wi, vec3(0.0), vec3(0.0), 0.0, 1.0);
    if (wi.z <= 0.0 && !transmits(l)) {
        return s;
    }
    bool refracts = hasFacets(FLAG_TRANSMITS) && wi.z <= 0.0 && !isThin(l);
    vec3 m;
    float density = scatteringDensity(facets, wo, refracts ? wi : vec3(wi.xy, abs(wi.z)), refracts, l.eta, m);
    float cosine = dot(wo, m);
    vec3 reflectance = facetReflectance(l, cosine);
    if (wi.z > 0.0) {
        float shape = isBurley(l) ? burleyDiffuse(l, wo.z, wi.z, cosine) : 1.0 - clearReflectance(l, cosine);
        s.diffuse = (l.matte * (shape / PI) + l.sheen * fifthPower(1.0 - cosine)) * wi.z;
        s.pdf = l.baseChance * wi.z / PI + l.facetChance * reflectionChance(l, cosine) * density;
        s.value = s.diffuse + reflectance * (density * g1(facets, wi));
        if (isBurley(l) && l.coat.x > 0.0) {
            addCoat(l, wo, m, s);
        }
    } else if (hasFacets(FLAG_TRANSMITS) && density > 0.0) {
        vec3 through = l.passing * (1.0 - (isBurley(l) ? fresnelOfFacet(wo, wi, m, true, l.eta) : clearReflectance(l, cosine)));
        s.pdf = l.facetChance * density * sum(through) / (sum(reflectance + through) + MIN_NORMAL);
        s.value = through * (density * g1(facets, wi) / (refracts ? square(l.eta) : 1.0));
    }
    return s;
}

// Sets wi and eta alone. False if a facet sends the ray to the wrong side.
bool sampleLayers(Layers l, Facets facets, vec3 wo, vec2 u, float choice, inout Scatter s) {
    if (choice < l.baseChance) {
        s.wi = sampleCosineHemisphere(u);
        return true;
    }
    float rest = choice - l.baseChance - l.coatChance;
    vec3 m;
    if (isBurley(l) && rest < 0.0) {
        float sin2 = (pow(l.coat.y, 1.0 - u.x) - l.coat.y) / (1.0 - l.coat.y);
        m = circle(u.y, safeSqrt(sin2), safeSqrt(1.0 - sin2));
    } else {
        m = sampleVisibleFacet(facets, wo, u);
    }
    bool passes = transmits(l) && rest >= l.facetChance * reflectionChance(l, dot(wo, m));
    if (passes && !isThin(l)) {
        s.wi = refracted(wo, m, l.eta);
        s.eta = l.eta;
    } else {
        s.wi = mirror(wo, m) * vec3(1.0, 1.0, passes ? -1.0 : 1.0);
    }
    return passes != (s.wi.z > 0.0);
}
