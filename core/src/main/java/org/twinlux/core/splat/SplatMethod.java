package org.twinlux.core.splat;

import org.twinlux.core.method.Method;

/** Real-time photon splatting (Smal and Aizenshtein 2019), as the harness sees either twin. One step is one frame. */
public abstract class SplatMethod implements Method<SplatParameters> {
    @Override
    public String name() {
        return "splat";
    }

    @Override
    public String summary() {
        return "real-time photon splatting plus direct light";
    }

    @Override
    public Class<SplatParameters> parameters() {
        return SplatParameters.class;
    }

    @Override
    public Convergence convergence(SplatParameters parameters) {
        return Convergence.BIASED;
    }

    @Override
    public boolean stepsAreFrames() {
        return true;
    }

    @Override
    public boolean mergeable() {
        return false;
    }
}
