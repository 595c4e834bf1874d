package org.twinlux.core.realtime;

import org.twinlux.core.method.Method;
import org.twinlux.core.scene.Scene;

/** The real-time frame, as the harness sees either twin. One step is one frame. */
public abstract class RealtimeMethod implements Method<RealtimeParameters> {
    @Override
    public String name() {
        return "realtime";
    }

    @Override
    public String summary() {
        return "one-sample frame with reuse and a denoiser";
    }

    @Override
    public Class<RealtimeParameters> parameters() {
        return RealtimeParameters.class;
    }

    @Override
    public Convergence convergence(RealtimeParameters parameters) {
        return parameters.unbiased() ? Convergence.UNBIASED : Convergence.BIASED;
    }

    /** A G-buffer holds one point for each pixel: the one behind its centre, seen through a pinhole. */
    @Override
    public Scene framing(Scene scene) {
        Scene framed = scene.seenBy(scene.camera().withoutLens(), RealtimePlan.centres(scene.film()));
        return framed.equals(scene) ? scene : framed;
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
