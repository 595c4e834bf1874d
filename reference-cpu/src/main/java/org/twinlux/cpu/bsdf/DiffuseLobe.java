package org.twinlux.cpu.bsdf;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.scene.Texture;
import org.twinlux.cpu.surface.TextureReader;

final class DiffuseLobe implements Lobe {
    private final Var3 reflectance = new Var3();

    DiffuseLobe set(Texture color, TextureReader textures) {
        reflectance.set(textures.color(color).get());
        return this;
    }

    @Override
    public boolean isSpecular() {
        return false;
    }

    @Override
    public float roughness() {
        return Float.POSITIVE_INFINITY;
    }

    @Override
    public void evaluate(Scatter s) {
        s.pdf = Floats.positive(s.wi.z) * Floats.INV_PI;
        s.value.set(reflectance.get().times(s.pdf));
        s.diffuse.set(s.value.get());
    }

    @Override
    public Event sample(Scatter s, float u, float v, float choice) {
        s.wi.set(Warps.cosineHemisphere(u, v));
        return Event.SPREAD;
    }

    @Override
    public void splitAlbedo(Var3 diffuse, Var3 specular) {
        diffuse.set(reflectance.get());
        specular.fill(0);
    }

    @Override
    public void albedo(Var3 albedo) {
        albedo.set(reflectance.get());
    }
}
