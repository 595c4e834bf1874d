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
            subject.variants()
                    .forEach(variant -> row(table, variant.fullName(), variant.budgetText(), variant.renderer()));
            row(table, "(reference)", "", subject.reference());
            int cached = Reference.REPLICATES
                    * ReferenceCache.of(cacheHome, Keys.of(study, subject)).completeSteps(Integer.MAX_VALUE);
            text.append("%s, %dx%d; the reference is %s, and %s are cached%n"
                    .formatted(
                            subject.name(),
                            subject.film().width(),
                            subject.film().height(),
                            size(study.referenceSize(), subject),
                            subject.reference().steps(cached)));
            text.append(table.toString().indent(2));
            runs += subject.variants().size() * study.seeds();
        }
        return text.append("%d timed runs, with %d seeds%n".formatted(runs, study.seeds()))
                .toString();
    }

    private static void row(Table table, String name, String budget, Renderer<?> renderer) {
        table.row(
                name,
                budget,
                renderer.method().name(),
                Names.of(renderer.method().backend()),
                renderer.device(),
                Settings.text(renderer.settings()));
    }

    private static String size(Study.ReferenceSize size, Study.Subject subject) {
        if (size.spp().isPresent()) {
            return subject.reference().steps(size.spp().getAsInt());
        }
        int longest = 0;
        for (Study.Variant variant : subject.variants()) {
            if (!(variant.budget() instanceof Budget.Steps(int steps))) {
                return "grown as needed";
            }
            longest = Math.max(longest, steps);
        }
        return "grown up to " + subject.reference().steps(ReferenceGrowth.cap(size, longest));
    }
}
