package org.twinlux.cpu.bsdf;

import org.twinlux.core.math.Fresnel;
import org.twinlux.core.math.Var3;
import org.twinlux.core.scene.Material;
import org.twinlux.cpu.surface.TextureReader;

final class ConductorLobe implements Lobe {
    private final Var3 eta = new Var3();
    private final Var3 k = new Var3();
    private final Var3 tint = new Var3();
    private final Facets facets = new Facets();

    ConductorLobe set(Material.Conductor material, TextureReader textures) {
        eta.set(textures.color(material.eta()).get());
        k.set(textures.color(material.k()).get());
        tint.set(textures.color(material.specularReflectance()).get());
        facets.set(material.roughness(), textures);
        return this;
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
        facets.roughen(alpha);
    }

    @Override
    public void evaluate(Scatter s) {
        if (!facets.smooth && s.wi.z > 0) {
            s.pdf = facets.reflectionDensity(s);
            reflectance(facets.cos(s), s.value);
            s.value.scale(s.pdf * facets.unshadowed(s));
        }
    }

    @Override
    public Event sample(Scatter s, float u, float v, float choice) {
        facets.sample(s, u, v);
        s.wi.set(s.wo.get().reflect(facets.m.get()));
        if (!facets.smooth) {
            return Event.SPREAD;
        }
        reflectance(s.wo.z, s.value);
        return Event.SPECULAR;
    }

    @Override
    public void albedo(Var3 albedo) {
        reflectance(1, albedo);
    }

    private void reflectance(float cos, Var3 result) {
        result.set(Fresnel.conductor(cos, eta.get(), k.get()).times(tint.get()));
    }
}
