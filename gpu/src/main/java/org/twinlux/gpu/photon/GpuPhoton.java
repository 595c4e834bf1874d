package org.twinlux.gpu.photon;

import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.photon.PhotonMethod;
import org.twinlux.core.photon.PhotonParameters;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.GpuMethod;

/** The twin of the photon mapper. */
public final class GpuPhoton extends PhotonMethod implements GpuMethod<PhotonParameters> {
    @Override
    public Run start(Job job, PhotonParameters parameters) {
        return new GpuPhotonRun(Device.shared(), job, parameters);
    }
}
