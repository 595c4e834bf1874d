package org.twinlux.cpu.path;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.View;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.method.Job;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.scene.Film;
import org.twinlux.cpu.guide.Guide;
import org.twinlux.cpu.guide.LobePlanes;
import org.twinlux.cpu.trace.WideScene;

/**
 * What all the threads of a run share.
 *
 * @param cutoffs gives each thread its own
 */
public record PathSetup(
        WideScene scene,
        View view,
        Cdf lightPicks,
        PathParameters parameters,
        boolean allLayers,
        @Nullable LobePlanes guide,
        @Nullable Supplier<? extends Cutoff> cutoffs) {
    /** With neither a guide nor a cache. */
    public PathSetup(WideScene scene, View view, Cdf lightPicks, PathParameters parameters, boolean allLayers) {
        this(scene, view, lightPicks, parameters, allLayers, null, null);
    }

    PathSetup(Job job, PathParameters parameters) {
        this(
                WideScene.of(job.scene()),
                job.scene().view(job.film()),
                parameters.lightPicks(job.scene().lights()),
                parameters,
                job.allLayers());
    }

    public PathSetup guidedBy(@Nullable GuideField field) {
        return field == null
                ? this
                : new PathSetup(scene, view, lightPicks, parameters, allLayers, new LobePlanes(field), cutoffs);
    }

    @Nullable
    Guide newGuide() {
        return guide == null ? null : new Guide(guide, lightPicks, parameters.picksByTree());
    }

    PathSetup onto(Film film) {
        return new PathSetup(scene, scene.compiled().view(film), lightPicks, parameters, false, guide, cutoffs);
    }

    public PathSetup cutBy(Supplier<? extends Cutoff> others) {
        return new PathSetup(scene, view, lightPicks, parameters, allLayers, guide, others);
    }

    /** For paths that run to this depth, whatever a cache holds. */
    public PathSetup forTraining(int maxDepth) {
        return new PathSetup(scene, view, lightPicks, parameters.forTraining(maxDepth), false, guide, null);
    }
}
