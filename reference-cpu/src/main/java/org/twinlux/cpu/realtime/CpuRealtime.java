package org.twinlux.cpu.realtime;

import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.realtime.RealtimeMethod;
import org.twinlux.core.realtime.RealtimeParameters;
import org.twinlux.core.realtime.RealtimeRun;
import org.twinlux.cpu.CpuMethod;

/** The real-time frame's reference twin. */
public final class CpuRealtime extends RealtimeMethod implements CpuMethod<RealtimeParameters> {
    @Override
    public Run start(Job job, RealtimeParameters parameters) {
        return new RealtimeRun(job, parameters, first -> new CpuPasses(first, job.threads()));
    }
}
