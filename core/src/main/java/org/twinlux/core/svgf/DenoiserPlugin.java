package org.twinlux.core.svgf;

/**
 * A researcher's denoiser, found through {@link java.util.ServiceLoader} and chosen with {@code denoiser=NAME}. It
 * serves both backends: the GPU's frames are read back for it, outside its time.
 *
 * @param <P> a parameter record as a method has; its names must differ from the method's
 */
public interface DenoiserPlugin<P extends Record> {
    String name();

    Class<P> parameters();

    Denoiser<NoisyFrame> start(DenoiserSetup setup, P parameters);
}
