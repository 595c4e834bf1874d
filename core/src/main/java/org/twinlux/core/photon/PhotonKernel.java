package org.twinlux.core.photon;

/**
 * A user's kernel for {@code photon} and {@code splat}, found through {@link java.util.ServiceLoader}. It is tabulated
 * and normalised, so it needs no shader.
 */
public interface PhotonKernel {
    /** The value of the parameter {@code kernel} that chooses it. */
    String name();

    /** At a distance from 0 to 1, up to a constant factor. It must not be negative. */
    double weight(double distance);
}
