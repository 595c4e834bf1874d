package org.twinlux.cpu.photon;

import java.util.List;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.photon.PhotonMethod;
import org.twinlux.core.photon.PhotonParameters;
import org.twinlux.cpu.Workers;

/** The ground truth for caustics. */
public final class CpuPhoton extends PhotonMethod {
    @Override
    public Backend backend() {
        return Backend.CPU;
    }

    @Override
    public List<String> devices() {
        return Workers.devices();
    }

    @Override
    public Run start(Job job, PhotonParameters parameters) {
        return new CpuPhotonRun(job, parameters);
    }
}
