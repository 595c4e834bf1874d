package org.twinlux.cpu.realtime;

import java.util.List;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.realtime.RealtimeMethod;
import org.twinlux.core.realtime.RealtimeParameters;
import org.twinlux.core.realtime.RealtimeRun;
import org.twinlux.cpu.Workers;

/** The real-time frame's reference twin. */
public final class CpuRealtime extends RealtimeMethod {
    @Override
    public Backend backend() {
        return Backend.CPU;
    }

    @Override
    public List<String> devices() {
        return Workers.devices();
    }

    @Override
    public Run start(Job job, RealtimeParameters parameters) {
        return new RealtimeRun(job, parameters, first -> new CpuPasses(first, job.threads()));
    }
}
