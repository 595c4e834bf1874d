package org.twinlux.cpu.bsdf;

import org.twinlux.core.math.Var3;

/** A pair of directions in a lobe's frame, with wo above the horizon, and what the lobe makes of them. */
final class Scatter {
    final Var3 wo = new Var3();
    final Var3 wi = new Var3();

    /** f |cos(wi)|; for a specular sample, that over its probability. */
    final Var3 value;

    /** The part of the value that comes from a Lambertian surface or base. */
    final Var3 diffuse;

    /** Of sampling wi, in solid angle. */
    float pdf;

    /** The index on wi's side over that on wo's. Set by sampling. */
    float eta;

    Scatter(Var3 value, Var3 diffuse) {
        this.value = value;
        this.diffuse = diffuse;
    }

    void clear() {
        value.fill(0);
        diffuse.fill(0);
        pdf = 0;
    }
}
