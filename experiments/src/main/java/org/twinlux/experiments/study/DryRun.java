package org.twinlux.experiments.study;

import java.nio.file.Path;
import org.twinlux.core.Names;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.text.Settings;
import org.twinlux.experiments.text.Table;

/** Says what a study would render, and writes nothing. */
public final class DryRun {
    private DryRun() {}

    public static String describe(Study study, Path cacheHome) {
        StringBuilder text = new StringBuilder();
        int runs = 0;
        for (Study.Subject subject : study.scenes()) {
            Table table = new Table();
            subject.variants().forEach(variant -> row(table, variant.name(), variant.renderer()));
            row(table, "(reference)", subject.reference());
            int cached = Reference.REPLICATES
                    * ReferenceCache.of(cacheHome, Keys.of(study, subject)).completeSteps(Integer.MAX_VALUE);
            text.append("%s, %dx%d; the reference is %s, and %d spp are cached%n"
                    .formatted(
                            subject.name(),
                            subject.film().width(),
                            subject.film().height(),
                            size(study),
                            cached));
            text.append(table.toString().indent(2));
            runs += subject.variants().size() * study.seeds();
        }
        return text.append("%d timed runs of %s, with %d seeds%n".formatted(runs, study.budget(), study.seeds()))
                .toString();
    }

    private static void row(Table table, String name, Renderer<?> renderer) {
        table.row(
                name,
                renderer.method().name(),
                Names.of(renderer.method().backend()),
                renderer.device(),
                Settings.text(renderer.settings()));
    }

    private static String size(Study study) {
        Study.ReferenceSize size = study.referenceSize();
        if (size.spp().isPresent()) {
            return size.spp().getAsInt() + " spp";
        }
        if (study.budget() instanceof Budget.Steps(int steps)) {
            return "grown up to " + ReferenceGrowth.cap(size, steps) + " spp";
        }
        return "grown as needed";
    }
}
