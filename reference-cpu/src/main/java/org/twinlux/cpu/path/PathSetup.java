package org.twinlux.cpu.path;

import org.twinlux.core.compile.View;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.method.Job;
import org.twinlux.core.path.PathParameters;
import org.twinlux.cpu.trace.WideScene;

/** What all the threads of a run share. */
public record PathSetup(WideScene scene, View view, Cdf lightPicks, PathParameters parameters, boolean allLayers) {
    PathSetup(Job job, PathParameters parameters) {
        this(
                WideScene.of(job.scene()),
                job.scene().view(job.film()),
                parameters.lightPicks(job.scene().lights()),
                parameters,
                job.allLayers());
    }
}
