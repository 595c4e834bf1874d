package org.twinlux.gpu.path;

import org.twinlux.core.path.Lattice;
import org.twinlux.core.path.PathParameters.Sampler;
import org.twinlux.gpu.vulkan.Defines;

/** What {@code random/sample_stream.glsl} needs to know. */
public final class Samplers {
    private Samplers() {}

    public static Defines defines(Sampler sampler) {
        return new Defines()
                .ordinals("SAMPLER_", Sampler.class)
                .set("SAMPLER", sampler)
                .set("LATTICE", Lattice.generators());
    }
}
