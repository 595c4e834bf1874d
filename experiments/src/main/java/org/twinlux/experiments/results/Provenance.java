package org.twinlux.experiments.results;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.text.Numbers;

/**
 * What was run, on what, and against which references: the contents of {@code provenance.json}.
 *
 * @param groups descriptions by name, which may be empty
 * @param metrics formulas by name
 * @param measures the same for what only moving images have
 * @param warnings sentences for the reader, on work that failed and on times that should not be trusted
 * @param seconds where the wall-clock time of the last process went, up to its report
 */
public record Provenance(
        int format,
        String study,
        String description,
        Map<String, String> groups,
        String version,
        String finished,
        int seeds,
        Map<String, String> metrics,
        Map<String, String> measures,
        List<SceneRun> scenes,
        List<String> warnings,
        Map<String, Double> seconds) {

    /** Covers every file in a results folder and in the cache. */
    public static final int FORMAT = 3;

    public record Machine(String system, String java, int threads) {
        public static Machine current() {
            return new Machine(
                    System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                    System.getProperty("java.vm.name") + " " + Runtime.version(),
                    Runtime.getRuntime().availableProcessors());
        }
    }

    /**
     * A scene, with those of its variants whose runs all finished.
     *
     * @param compileSeconds the time that its shared trees took, which is in no curve
     * @param references one for each way in which the variants see the scene, and each choice of frames
     */
    public record SceneRun(
            String name,
            String hash,
            int width,
            int height,
            double compileSeconds,
            List<String> repairs,
            List<ReferenceRun> references,
            List<VariantRun> variants,
            List<Drift> drifts) {
        public ReferenceRun reference(VariantRun variant) {
            return references.get(variant.reference());
        }
    }

    /** A method as it was run; {@code code} is a hash of its jars, and of the files and programs that it uses. */
    public record Setup(
            String method,
            String backend,
            String convergence,
            String stepUnit,
            Map<String, String> settings,
            String code) {
        /** So many steps in words. */
        public String steps(double count) {
            return Numbers.counted(Math.round(count), stepUnit);
        }
    }

    /**
     * A reference: one image, or one for each scored frame.
     *
     * @param hash of the scene as its variants see it
     * @param spp the steps of one image, over all replicates
     * @param biasSquared what remains of a consistent method's bias, as a relmse that is trimmed if the first metric is;
     *     null for an unbiased one
     * @param floors by metric or measure, as means over the scored frames
     * @param layers the references of the layers that are scored, by name; their floors are among this one's too
     */
    public record ReferenceRun(
            Setup setup,
            String hash,
            String filter,
            int spp,
            int replicates,
            Sizing sizing,
            @Nullable Estimate biasSquared,
            Map<String, Floor> floors,
            Map<String, ReferenceRun> layers,
            List<Picture> pictures) {}

    /** What decided a reference's size. */
    public enum Sizing {
        /** It grew until its own error was far below the best variant's error. */
        GROWN,

        /** It reached its cap first. */
        CAPPED,

        /** The study gave it. */
        FIXED
    }

    /**
     * The reference's own error in one metric.
     *
     * @param noise what the true image would score against the reference, if that had no bias
     * @param total the same with the estimated bias
     * @param limit the score with twice that error's power; no conclusion is drawn beyond it
     */
    public record Floor(double noise, double total, double limit) {}

    /**
     * A variant on one backend.
     *
     * @param moving whether each step is a frame with a reference of its own
     * @param reference an index into the scene's
     * @param pictures of seed 0: at its group's equal time and at the end of the budget, or of each kept frame
     * @param cells keys, one for each seed
     * @param splits along its curve or at its end alone; none for a moving image, or under three seeds
     */
    public record VariantRun(
            String group,
            String name,
            Setup setup,
            String budget,
            String device,
            Machine machine,
            boolean moving,
            int reference,
            List<Picture> pictures,
            List<String> cells,
            List<Split> splits) {}

    /** An EXR file of the results folder. In a moving image, step n is frame n - 1. A reference has no seconds. */
    public record Picture(int step, double seconds, String file) {}

    /** The two parts of the relmse, trimmed if the first metric is, after so many steps on average. */
    public record Split(double step, Estimate biasSquared, Estimate variance) {}

    /**
     * A frozen variant that was run again beside new ones: today's figures over the frozen ones.
     *
     * @param variant an index into the scene's
     * @param time the ratio of the seconds that a step takes
     * @param error the ratio of the final errors in the first metric
     */
    public record Drift(int variant, String device, Estimate time, double error) {}

    /** A variant's name that is unique in its study. The one group of a study without groups has an empty name. */
    public static String fullName(String group, String variant) {
        return group.isEmpty() ? variant : group + ": " + variant;
    }
}
