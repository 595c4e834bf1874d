package org.twinlux.experiments.results;

import java.util.List;
import java.util.Map;

/** What was run, on what, and against which reference: the contents of {@code provenance.json}. */
public record Provenance(
        int format,
        String study,
        String description,
        String version,
        String finished,
        Machine machine,
        String budget,
        int seeds,
        Map<String, String> metrics,
        List<SceneRun> scenes) {

    /** Covers every file in a results folder and in the cache. */
    public static final int FORMAT = 1;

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
            List<VariantRun> variants) {}

    /** A method as it was run; {@code code} is a hash of its jars. */
    public record Setup(String method, String backend, String convergence, Map<String, String> settings, String code) {}

    /** A reference; {@code image} is the path of its files, without their endings. */
    public record ReferenceRun(
            Setup setup, int spp, int replicates, Sizing sizing, Map<String, Floor> floors, String image) {}

    /** What decided a reference's size. */
    public enum Sizing {
        /** It grew until its noise was far below the best variant's error. */
        GROWN,

        /** It reached its cap first. */
        CAPPED,

        /** The study gave it. */
        FIXED
    }

    /**
     * The reference's noise in one metric.
     *
     * @param noise what the true image would score against the reference
     * @param limit what an image with as much noise as the reference would score; no conclusion is drawn beyond it
     */
    public record Floor(double noise, double limit) {}

    /** A variant on one backend; {@code image} shows it after {@code imageSteps}, and {@code cells} are keys. */
    public record VariantRun(
            String name, Setup setup, String device, String image, int imageSteps, List<String> cells) {}
}
