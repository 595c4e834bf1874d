package org.twinlux.cpu.photon;

import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.photon.PhotonMethod;
import org.twinlux.core.photon.PhotonParameters;
import org.twinlux.cpu.CpuMethod;

/** The ground truth for caustics. */
public final class CpuPhoton extends PhotonMethod implements CpuMethod<PhotonParameters> {
    @Override
    public Run start(Job job, PhotonParameters parameters) {
        return new CpuPhotonRun(job, parameters);
    }
}
