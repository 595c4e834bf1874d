package org.twinlux.cpu.bsdf;

import org.twinlux.core.math.Fresnel;
import org.twinlux.core.math.Var3;
import org.twinlux.core.scene.Material;
import org.twinlux.cpu.surface.TextureReader;

/** An interface between two dielectrics, smooth or rough (Walter et al. 2007), or a thin pane. */
final class DielectricLobe implements Lobe {
    private final Var3 reflectance = new Var3();
    private final Var3 transmittance = new Var3();
    private final Facets facets = new Facets();
    private float eta;
    private boolean thin;

    DielectricLobe set(Material.Dielectric material, TextureReader textures, boolean fromBehind) {
        reflectance.set(textures.color(material.specularReflectance()).get());
        transmittance.set(textures.color(material.specularTransmittance()).get());
        facets.set(material.roughness(), textures);
        eta = fromBehind ? 1 / material.eta() : material.eta();
        thin = false;
        return this;
    }

    DielectricLobe set(Material.ThinDielectric material, TextureReader textures) {
        reflectance.set(textures.color(material.specularReflectance()).get());
        transmittance.set(textures.color(material.specularTransmittance()).get());
        facets.set(null, textures);
        eta = material.eta();
        thin = true;
        return this;
    }

    boolean isThin() {
        return thin;
    }

    @Override
    public boolean isSpecular() {
        return facets.smooth;
    }

    @Override
    public float roughness() {
        return facets.roughness();
    }

    @Override
    public void roughen(float alpha) {
        if (!thin) {
            facets.roughen(alpha);
        }
    }

    @Override
    public void evaluate(Scatter s) {
        if (facets.smooth) {
            return;
        }
        if (s.wi.z > 0) {
            s.pdf = facets.reflectionDensity(s) * Fresnel.dielectric(facets.cos(s), eta);
            s.value.set(reflectance.get().times(s.pdf * facets.unshadowed(s)));
            return;
        }
        float density = facets.refractionDensity(s, eta);
        if (density > 0) {
            s.pdf = density * (1 - facets.fresnelOfRefraction(s, eta));
            // Radiance over the squared index is what refraction conserves.
            s.value.set(transmittance.get().times(s.pdf * facets.unshadowed(s) / (eta * eta)));
        }
    }

    @Override
    public Event sample(Scatter s, float u, float v, float choice) {
        facets.sample(s, u, v);
        float f = Fresnel.dielectric(facets.cos(s), eta);
        // In a pane, the reflections inside sum to 2 F / (1 + F).
        boolean reflects = choice < (thin ? 2 * f / (1 + f) : f);
        if (reflects) {
            s.wi.set(s.wo.get().reflect(facets.m.get()));
            s.value.set(reflectance.get());
        } else if (thin) {
            s.wi.set(s.wo.get().negated());
            s.value.set(transmittance.get());
        } else {
            s.wi.set(Fresnel.refract(s.wo.get(), facets.m.get(), eta));
            s.value.set(transmittance.get().times(1 / (eta * eta)));
            s.eta = eta;
        }
        return reflects != (s.wi.z > 0) ? Event.FAILED : facets.smooth ? Event.SPECULAR : Event.SPREAD;
    }

    @Override
    public void albedo(Var3 albedo) {
        albedo.set(transmittance.get().mix(reflectance.get(), Fresnel.dielectric(1, eta)));
    }
}
