package org.twinlux.core.photon;

import java.util.OptionalDouble;
import org.twinlux.core.method.Method;

/**
 * Progressive photon mapping after Knaus and Zwicker (2011), as the harness sees either twin. One step is one pass:
 * fresh photons, and one camera path in every pixel.
 */
public abstract class PhotonMethod implements Method<PhotonParameters> {
    @Override
    public String name() {
        return "photon";
    }

    @Override
    public String summary() {
        return "progressive photon mapper that converges to path";
    }

    @Override
    public Class<PhotonParameters> parameters() {
        return PhotonParameters.class;
    }

    @Override
    public Convergence convergence(PhotonParameters parameters) {
        return parameters.alpha() < 1 ? Convergence.CONSISTENT : Convergence.BIASED;
    }

    /** The mean of the squared radii, to which the bias on smooth light is proportional. The sum telescopes. */
    @Override
    public OptionalDouble relativeBias(PhotonParameters parameters, int steps) {
        double alpha = parameters.alpha();
        return OptionalDouble.of(((steps + 1.0) * PhotonPass.areaRatio(alpha, steps) - 1) / (alpha * steps));
    }

    @Override
    public String stepUnit() {
        return "passes";
    }

    /** A pass depends on nothing but its number. */
    @Override
    public boolean mergeable() {
        return true;
    }
}
