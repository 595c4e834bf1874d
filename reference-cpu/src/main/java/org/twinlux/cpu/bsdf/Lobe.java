package org.twinlux.cpu.bsdf;

import org.twinlux.core.math.Var3;

/** A material that holds no other, with its textures read. */
sealed interface Lobe permits DiffuseLobe, ConductorLobe, DielectricLobe, PlasticLobe, LayeredLobe {
    enum Event {
        FAILED,
        /** A direction of finite density: {@link #evaluate} gives its value. */
        SPREAD,
        SPECULAR
    }

    /** Whether all of it is specular, so that {@link #evaluate} is always zero. */
    boolean isSpecular();

    /** The smaller alpha of its facets: 0 if they are smooth, and infinite if it has none. */
    float roughness();

    /** Raises the alphas of its facets to this. */
    default void roughen(float alpha) {}

    /** Sets the value and the density, specular parts aside, in a cleared {@code s}. */
    void evaluate(Scatter s);

    /** Sets wi, and for a specular event its value. {@code choice} picks among parts. */
    Event sample(Scatter s, float u, float v, float choice);

    /** The surface's colour, as denoisers want it. */
    void albedo(Var3 albedo);

    /** The colours of its diffuse part and of the rest. */
    default void splitAlbedo(Var3 diffuse, Var3 specular) {
        diffuse.fill(0);
        albedo(specular);
    }
}
