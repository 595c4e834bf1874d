package org.twinlux.core.realtime;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.twinlux.core.compile.Part;
import org.twinlux.core.method.Job;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Material;
import org.twinlux.core.svgf.DenoiserSetup;
import org.twinlux.core.svgf.Signal;

/**
 * What stays the same for all frames of a run.
 *
 * @param signals those that this scene can have at this depth
 * @param masked whether rays may pass through any surface
 */
public record RealtimePlan(
        RealtimeParameters parameters, Film film, Set<Signal> signals, boolean masked, boolean allLayers) {
    public static RealtimePlan of(Job job, RealtimeParameters parameters) {
        List<Part> parts = job.scene().parts();
        int maxDepth = parameters.path().maxDepth();
        Set<Signal> signals = EnumSet.of(Signal.DIRECT);
        if (maxDepth < 0
                || maxDepth > 2
                || parameters.rates().reduced()
                || parameters.tiers().hybrid()) {
            signals.add(Signal.INDIRECT);
        }
        if (parts.stream().flatMap(part -> part.material().flattened()).anyMatch(RealtimePlan::isSpecular)) {
            signals.add(Signal.SPECULAR);
        }
        boolean masked = parts.stream().anyMatch(Part::masked);
        return new RealtimePlan(parameters, centres(job.film()), signals, masked, job.allLayers());
    }

    static Film centres(Film film) {
        return new Film(film.width(), film.height(), new Filter.Point());
    }

    /** What shows through a mask counts as specular too. */
    private static boolean isSpecular(Material material) {
        boolean lambertian = material instanceof Material.Diffuse || material instanceof Material.Translucent;
        return material instanceof Material.Mask || (material.children().isEmpty() && !lambertian);
    }

    public DenoiserSetup denoiserSetup() {
        return new DenoiserSetup(film.width(), film.height(), signals, allLayers);
    }

    /** Whether the first vertex takes its light from a reservoir. */
    public boolean resamples() {
        int maxDepth = parameters.path().maxDepth();
        return parameters.resamples() && (maxDepth < 0 || maxDepth > 1);
    }

    /** Whether each path is traced a second time, unregularised, to measure what regularisation removes. */
    public boolean audits() {
        return parameters.blur().regularise() > 0;
    }

    public int voxels() {
        int side = parameters.tiers().fieldSide();
        return side * side * side;
    }
}
