package org.twinlux.gpu.photon;

import java.util.List;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.photon.PhotonMethod;
import org.twinlux.core.photon.PhotonParameters;
import org.twinlux.gpu.vulkan.Device;

/** The twin of the photon mapper. */
public final class GpuPhoton extends PhotonMethod {
    @Override
    public Backend backend() {
        return Backend.GPU;
    }

    @Override
    public List<String> devices() {
        return Device.names();
    }

    @Override
    public Run start(Job job, PhotonParameters parameters) {
        return new GpuPhotonRun(Device.shared(), job, parameters);
    }
}
