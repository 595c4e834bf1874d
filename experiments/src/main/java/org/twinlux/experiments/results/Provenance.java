package org.twinlux.experiments.results;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.experiments.stats.Estimate;

/** What was run, on what, and against which reference: the contents of {@code provenance.json}. */
public record Provenance(
        int format,
        String study,
        String description,
        String version,
        String finished,
        Machine machine,
        int seeds,
        Map<String, String> metrics,
        List<SceneRun> scenes) {

    /** Covers every file in a results folder and in the cache. */
    public static final int FORMAT = 2;

    /** The endings of an image's files. */
    public static final String PICTURE = ".png";

    public static final String ERROR_MAP = ".error.png";

    public record Machine(String system, String java, int threads) {
        public static Machine current() {
            return new Machine(
                    System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                    System.getProperty("java.vm.name") + " " + Runtime.version(),
                    Runtime.getRuntime().availableProcessors());
        }
    }

    /** A scene; {@code compileSeconds} is the time that its shared trees took, which is in no curve. */
    public record SceneRun(
            String name,
            String hash,
            int width,
            int height,
            String filter,
            double compileSeconds,
            List<String> repairs,
            ReferenceRun reference,
            List<VariantRun> variants,
            List<Sweep> sweeps) {}

    /** A method as it was run; {@code code} is a hash of its jars. */
    public record Setup(
            String method,
            String backend,
            String convergence,
            String stepUnit,
            Map<String, String> settings,
            String code) {
        /** So many steps in words. */
        public String steps(double count) {
            return Math.round(count) + " " + stepUnit;
        }
    }

    /**
     * A reference.
     *
     * @param spp its steps, over all replicates
     * @param biasSquared what remains of a consistent method's bias, as a relmse that is trimmed if the first metric is;
     *     null for an unbiased one
     * @param image the path of its files, without their endings
     */
    public record ReferenceRun(
            Setup setup,
            int spp,
            int replicates,
            Sizing sizing,
            @Nullable Estimate biasSquared,
            Map<String, Floor> floors,
            String image) {}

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

    /** A variant on one backend; {@code image} shows it after {@code imageSteps}, and {@code cells} are keys. */
    public record VariantRun(
            String group,
            String name,
            Setup setup,
            String budget,
            String device,
            String image,
            int imageSteps,
            List<String> cells) {}

    /** Variants of one group that differ in one number alone, in its rising order. */
    public record Sweep(String parameter, List<Split> splits) {}

    /** The two parts of the final relmse, trimmed likewise, of the scene's variant with this index. */
    public record Split(int variant, double value, Estimate biasSquared, Estimate variance) {}

    /** A variant's name that is unique in its study. The one group of a study without groups has an empty name. */
    public static String fullName(String group, String variant) {
        return group.isEmpty() ? variant : group + ": " + variant;
    }
}
