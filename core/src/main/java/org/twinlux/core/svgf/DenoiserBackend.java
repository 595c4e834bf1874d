package org.twinlux.core.svgf;

import java.util.ServiceLoader;
import org.twinlux.core.MachineException;
import org.twinlux.core.Names;
import org.twinlux.core.method.Backend;

/** One backend's denoisers, for frames that come from elsewhere. Found through {@link java.util.ServiceLoader}. */
public interface DenoiserBackend {
    static DenoiserBackend of(Backend backend) {
        return ServiceLoader.load(DenoiserBackend.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(found -> found.backend() == backend)
                .findFirst()
                .orElseThrow(() -> new MachineException("the " + Names.of(backend) + " backend is not installed"));
    }

    Backend backend();

    /** The processor or graphics card, by name. */
    String device(int threads);

    Denoiser<NoisyFrame> start(DenoiserSetup setup, DenoiserParameters parameters, int threads);
}
