package org.twinlux.cpu.bsdf;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Fresnel;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.optics.Coat;
import org.twinlux.core.scene.Material;
import org.twinlux.cpu.surface.TextureReader;

/** A coat's reflection, plus the light that enters it, bounces between the base and the coat, and leaves again. */
final class PlasticLobe implements Lobe {
    private final Var3 color = new Var3();
    private final Var3 tint = new Var3();

    /** The diffuse term, times pi, but for the transmittance towards the light. */
    private final Var3 base = new Var3();

    private final Facets facets = new Facets();
    private Coat coat = new Coat(new float[0], 0);
    private float eta;

    /** The probability of sampling the coat. */
    private float coatShare;

    PlasticLobe set(Material.Plastic material, Coat coat, TextureReader textures, float cosO) {
        this.coat = coat;
        eta = material.eta();
        color.set(textures.color(material.diffuseReflectance()).get());
        tint.set(textures.color(material.specularReflectance()).get());
        facets.set(material.roughness(), textures);
        float entering = transmittance(cosO);
        float shift = material.nonlinear() ? 1 : 0;
        Vec3 kept = Vec3.all(1 - shift).plus(shift, color.get()).times(coat.internalReflectance());
        base.set(color.get().over(Vec3.all(1).minus(kept)).times(entering / (eta * eta)));
        float specular = (1 - entering) * tint.get().sum();
        coatShare = specular / (specular + entering * color.get().sum() + Float.MIN_NORMAL);
        return this;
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
    public void roughen(float alpha) {
        facets.roughen(alpha);
    }

    @Override
    public void evaluate(Scatter s) {
        if (s.wi.z <= 0) {
            return;
        }
        float lambert = s.wi.z * Floats.INV_PI;
        s.pdf = (1 - coatShare) * lambert;
        s.value.set(base.get().times(lambert * transmittance(s.wi.z)));
        s.diffuse.set(s.value.get());
        if (!facets.smooth) {
            float density = facets.reflectionDensity(s);
            s.pdf += coatShare * density;
            s.value.add(tint.get().times(density * facets.unshadowed(s) * Fresnel.dielectric(facets.cos(s), eta)));
        }
    }

    @Override
    public Event sample(Scatter s, float u, float v, float choice) {
        if (choice >= coatShare) {
            s.wi.set(Warps.cosineHemisphere(u, v));
            return Event.SPREAD;
        }
        facets.sample(s, u, v);
        s.wi.set(s.wo.get().reflect(facets.m.get()));
        if (!facets.smooth) {
            return Event.SPREAD;
        }
        s.value.set(tint.get().times(Fresnel.dielectric(s.wo.z, eta) / coatShare));
        return Event.SPECULAR;
    }

    @Override
    public void splitAlbedo(Var3 diffuse, Var3 specular) {
        diffuse.set(color.get());
        specular.set(tint.get());
    }

    @Override
    public void albedo(Var3 albedo) {
        albedo.set(color.get());
    }

    private float transmittance(float cos) {
        return facets.smooth ? 1 - Fresnel.dielectric(cos, eta) : coat.transmittanceAt(cos);
    }
}
