package org.twinlux.cpu.bsdf;

import static org.twinlux.core.math.Floats.square;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Fresnel;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Texture;
import org.twinlux.cpu.surface.TextureReader;

/**
 * glTF's material and Burley's, which have the same parts: a diffuse base, GGX facets that reflect and transmit, and a
 * clear coat. The facets' reflectance is a share of Fresnel's exact one, plus Schlick's from {@code f0} to {@code f90}.
 */
final class LayeredLobe implements Lobe {
    private static final float MIN_ALPHA = 1e-3f;

    /** Added to the facets' chance, since other facets than the mean one may reflect more. */
    private static final float FACET_FLOOR = 0.05f;

    private final Var3 color = new Var3();
    private final Var3 matte = new Var3();
    private final Var3 sheen = new Var3();
    private final Var3 passing = new Var3();
    private final Var3 f0 = new Var3();
    private final Var3 reflectance = new Var3();
    private final Facets facets = new Facets();
    private final Clearcoat coat = new Clearcoat();
    private boolean burley;
    private boolean thin;
    private float eta;
    private float f90;
    private float exactShare;
    private float perceivedRoughness;
    private float flatness;

    /** The ends of Schlick's curve for glTF's dielectric alone, which shades the base and the transmitted light. */
    private float clear0;

    private float clear90;
    private float baseChance;
    private float coatChance;
    private float facetChance;

    LayeredLobe set(Material.Layered material, TextureReader textures, boolean behind, float cosO) {
        color.set(textures.color(material.baseColor()).get());
        perceivedRoughness = share(material.perceivedRoughness(), textures);
        float metallic = share(material.metallic(), textures);
        float glass = (1 - metallic) * share(material.transmission(), textures);
        matte.set(color.get().times(Floats.positive(1 - metallic - glass)));
        switch (material) {
            case Material.MetallicRoughness m -> setGltf(m, textures, behind, metallic, glass);
            case Material.Principled m -> setBurley(m, textures, behind, metallic, glass);
        }
        float reflected = reflect(cosO);
        baseChance = matte.get().sum() + 0.1f * sheen.get().sum();
        coatChance = coat.weight * 3 * schlick(0.04f, 1, cosO);
        facetChance =
                reflected + passing.get().sum() * (1 - clear(cosO) + FACET_FLOOR) + FACET_FLOOR * (f90 + exactShare);
        float scale = 1 / (baseChance + coatChance + facetChance + Float.MIN_NORMAL);
        baseChance *= scale;
        coatChance *= scale;
        facetChance *= scale;
        return this;
    }

    private void setGltf(
            Material.MetallicRoughness m, TextureReader textures, boolean behind, float metallic, float glass) {
        burley = false;
        thin = m.thin();
        eta = behind && !thin ? 1 / m.eta() : m.eta();
        clear90 = share(m.specular(), textures);
        Vec3 tinted = textures.color(m.specularColor()).get().times(headOn());
        f0.set(Math.min(tinted.x(), 1), Math.min(tinted.y(), 1), Math.min(tinted.z(), 1));
        f0.scale(clear90);
        clear0 = f0.get().max();
        f0.set(f0.get().mix(color.get(), metallic));
        f90 = metallic + (1 - metallic) * clear90;
        exactShare = 0;
        passing.set(color.get().times(glass));
        sheen.fill(0);
        coat.weight = 0;
        setFacets(1);
    }

    /** From inside, only the glass is there. */
    private void setBurley(Material.Principled m, TextureReader textures, boolean behind, float metallic, float glass) {
        burley = true;
        thin = false;
        eta = behind ? 1 / m.eta() : m.eta();
        float front = behind ? 0 : 1;
        float luminance = color.get().luminance();
        Vec3 hue = color.get().times(luminance > 0 ? 1 / luminance : 0).plus(Vec3.all(luminance > 0 ? 0 : 1));
        float tint = (1 - metallic) * share(m.specularTint(), textures);
        f0.set(color.get().times(metallic).plus(tint * headOn(), hue).times(front));
        f90 = front * (metallic + tint);
        exactShare = behind ? glass : 1 - metallic - tint;
        passing.set(
                new Vec3(Floats.safeSqrt(color.x), Floats.safeSqrt(color.y), Floats.safeSqrt(color.z)).times(glass));
        matte.scale(front);
        float sheenWeight = !behind && glass < 1 - metallic ? 1 - metallic : 0;
        sheen.set(Vec3.ONE.mix(hue, share(m.sheenTint(), textures)));
        sheen.scale(sheenWeight * Floats.positive(textures.scalar(m.sheen())));
        flatness = share(m.flatness(), textures);
        coat.set(front * Floats.positive(textures.scalar(m.clearcoat())), share(m.clearcoatGloss(), textures));
        setFacets(Floats.sqrt(1 - 0.9f * share(m.anisotropy(), textures)));
    }

    private void setFacets(float aspect) {
        float alpha = square(perceivedRoughness);
        facets.setGgx(Math.max(alpha / aspect, MIN_ALPHA), Math.max(alpha * aspect, MIN_ALPHA));
    }

    boolean hasBase() {
        return baseChance > 0;
    }

    boolean transmits() {
        return passing.get().sum() > 0;
    }

    @Override
    public boolean isSpecular() {
        return false;
    }

    @Override
    public float roughness() {
        return facets.roughness();
    }

    @Override
    public void evaluate(Scatter s) {
        if (s.wi.z > 0) {
            evaluateReflection(s);
        } else if (transmits()) {
            evaluateTransmission(s);
        }
    }

    private void evaluateReflection(Scatter s) {
        float density = facets.reflectionDensity(s);
        float cos = facets.cos(s);
        float lambert = s.wi.z * Floats.INV_PI;
        float shape = burley ? burleyDiffuse(s.wo.z, s.wi.z, cos) : 1 - clear(cos);
        s.diffuse.set(matte.get().times(shape * lambert).plus(fifthPower(1 - cos) * s.wi.z, sheen.get()));
        s.pdf = baseChance * lambert + facetChance * reflectionChance(cos) * density;
        s.value.set(s.diffuse.get().plus(density * facets.unshadowed(s), reflectance.get()));
        if (coat.weight > 0) {
            float d = coat.d(facets.m);
            s.pdf += coatChance * d * facets.m.z / (4 * cos);
            s.value.add(Vec3.all(coat.weight * schlick(0.04f, 1, cos) * d * coat.g(s) * s.wi.z));
        }
    }

    /** A sheet transmits the mirror image of its reflection. */
    private void evaluateTransmission(Scatter s) {
        float density;
        if (thin) {
            s.wi.z = -s.wi.z;
            density = facets.reflectionDensity(s);
            s.wi.z = -s.wi.z;
        } else {
            density = facets.refractionDensity(s, eta);
        }
        if (density > 0) {
            float cos = facets.cos(s);
            float through = 1 - (burley ? facets.fresnelOfRefraction(s, eta) : clear(cos));
            s.pdf = facetChance
                    * density
                    * through
                    * passing.get().sum()
                    / (reflect(cos) + through * passing.get().sum() + Float.MIN_NORMAL);
            s.value.set(passing.get().times(through * density * facets.unshadowed(s) / (thin ? 1 : eta * eta)));
        }
    }

    @Override
    public Event sample(Scatter s, float u, float v, float choice) {
        if (choice < baseChance) {
            s.wi.set(Warps.cosineHemisphere(u, v));
            return Event.SPREAD;
        }
        float rest = choice - baseChance - coatChance;
        if (rest < 0) {
            coat.sample(u, v, facets.m);
        } else {
            facets.sample(s, u, v);
        }
        boolean passes = transmits() && rest >= facetChance * reflectionChance(facets.cos(s));
        if (passes && !thin) {
            s.wi.set(Fresnel.refract(s.wo.get(), facets.m.get(), eta));
            s.eta = eta;
        } else {
            s.wi.set(s.wo.get().reflect(facets.m.get()));
            s.wi.z *= passes ? -1 : 1;
        }
        return passes == (s.wi.z > 0) ? Event.FAILED : Event.SPREAD;
    }

    @Override
    public void roughen(float alpha) {
        facets.roughen(alpha);
    }

    @Override
    public void splitAlbedo(Var3 diffuse, Var3 specular) {
        diffuse.set(matte.get().plus(0.1f, sheen.get()));
        specular.set(f0.get().plus(passing.get()).plus(Vec3.all(exactShare * headOn())));
    }

    @Override
    public void albedo(Var3 albedo) {
        albedo.set(color.get());
    }

    /** Sets the reflectance of a facet that is seen at this cosine, and returns the sum of its channels. */
    private float reflect(float cos) {
        float exact = exactShare > 0 ? exactShare * Fresnel.dielectric(cos, eta) : 0;
        reflectance.set(f0.get().mix(Vec3.all(f90), schlick(0, 1, cos)).plus(Vec3.all(exact)));
        return reflectance.get().sum();
    }

    /** The chance that such a facet is sampled for its reflection. It sets the reflectance too. */
    private float reflectionChance(float cos) {
        float reflected = reflect(cos);
        return transmits()
                ? reflected / (reflected + (1 - clear(cos)) * passing.get().sum() + Float.MIN_NORMAL)
                : 1;
    }

    /** What the dielectric alone keeps from passing. */
    private float clear(float cos) {
        if (burley) {
            return Fresnel.dielectric(cos, eta);
        }
        return !thin && Fresnel.cosTransmitted(cos, eta) == 0 ? 1 : schlick(clear0, clear90, cos);
    }

    /** By the angle on the side of the lower index, so that both sides agree. */
    private float schlick(float headOn, float grazing, float cos) {
        return headOn + (grazing - headOn) * fifthPower(1 - (eta < 1 ? Fresnel.cosTransmitted(cos, eta) : cos));
    }

    private float headOn() {
        return square((eta - 1) / (eta + 1));
    }

    /** Over Lambert's: darker edges, retro-reflection, and a flattening after Hanrahan and Krueger. */
    private float burleyDiffuse(float cosO, float cosI, float cosHalf) {
        float edgeO = fifthPower(1 - cosO);
        float edgeI = fifthPower(1 - cosI);
        float retro = 2 * perceivedRoughness * cosHalf * cosHalf;
        float plain = (1 - edgeO / 2) * (1 - edgeI / 2) + retro * (edgeO + edgeI + edgeO * edgeI * (retro - 1));
        float edges = (1 + (retro / 2 - 1) * edgeO) * (1 + (retro / 2 - 1) * edgeI);
        float flat = 1.25f * (edges * (1 / (cosO + cosI) - 0.5f) + 0.5f);
        return plain + flatness * (flat - plain);
    }

    private static float fifthPower(float x) {
        return square(x * x) * Floats.positive(x);
    }

    private static float share(Texture texture, TextureReader textures) {
        return Math.min(Floats.positive(textures.scalar(texture)), 1);
    }
}
