package org.twinlux.experiments.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.NonFinite;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.Provenance.Floor;
import org.twinlux.experiments.results.Provenance.Picture;
import org.twinlux.experiments.results.Provenance.ReferenceRun;
import org.twinlux.experiments.results.Provenance.SceneRun;
import org.twinlux.experiments.results.Provenance.Setup;
import org.twinlux.experiments.results.Provenance.Split;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.text.Json;

/** Fills a results folder without rendering, from curves whose every figure is known to within about 1%. */
final class MadeUpStudy {
    static final int STEPS = 64;
    static final int FRAMES = 4;
    static final double FLOOR = 1e-5;

    /** A name that each output format would misread. */
    static final String HOSTILE = "=1+1 </script><img src=x onerror=alert(1)> {{x}} $a_b\\c% \"q\", [é]";

    /**
     * Its relmse after n steps is variance / n + bias^2, and in frame n of a moving image variance (1 + n / 4).
     *
     * @param settings like {@code a=1 b=2}
     */
    record Variant(String group, String settings, String backend, double variance, double bias, double pace) {
        boolean moving() {
            return group.equals("moving");
        }

        double error(int step) {
            return (moving() ? variance * (1 + (step - 1) / 4.0) : variance / step + bias * bias) + FLOOR;
        }
    }

    private final SplittableRandom random = new SplittableRandom(1);
    private final List<SceneRun> scenes = new ArrayList<>();
    private final ResultsFolder folder;
    private final int width;
    private final int height;
    private final int seeds;
    private int files;

    MadeUpStudy(Path root, int width, int height, int seeds) {
        folder = new ResultsFolder(root);
        this.width = width;
        this.height = height;
        this.seeds = seeds;
    }

    /** One of each kind of part: twins with a biased rival, a grid with a sweep, and a moving image. */
    static ResultsFolder sample(Path root) {
        List<Variant> variants = new ArrayList<>();
        for (String backend : List.of("cpu", "gpu")) {
            double pace = backend.equals("cpu") ? 0.01 : 0.001;
            variants.add(new Variant("twins", "cache=false", backend, 1, 0, pace));
            variants.add(new Variant("twins", "cache=true", backend, 0.1, 0.3, pace));
            variants.add(new Variant("twins", "cache=" + HOSTILE, backend, 1, 0, pace));
        }
        for (int radius : new int[] {1, 2, 4}) {
            variants.add(new Variant("grid", "radius=" + radius + " sobol=false", "cpu", 1.0 / radius, 0, 0.01));
            variants.add(new Variant("grid", "radius=" + radius + " sobol=true", "cpu", 0.1 / radius, 0, 0.02));
        }
        variants.add(new Variant("moving", "denoiser=svgf", "cpu", 0.01, 0, 0.005));
        variants.add(new Variant("moving", "denoiser=none", "cpu", 0.2, 0, 0.004));
        return new MadeUpStudy(root, 32, 18, 4).scene("box", variants).finish();
    }

    MadeUpStudy scene(String name, List<Variant> variants) {
        List<ReferenceRun> references = new ArrayList<>(List.of(reference(List.of(picture(1024, 0, 0.5, 0)))));
        if (variants.stream().anyMatch(Variant::moving)) {
            references.add(reference(frames(0)));
        }
        List<VariantRun> runs = variants.stream().map(this::run).toList();
        scenes.add(new SceneRun(name, "hash", width, height, 0.1, List.of(), references, runs, List.of()));
        return this;
    }

    ResultsFolder finish() {
        Provenance about = new Provenance(
                Provenance.FORMAT,
                "made up",
                HOSTILE,
                Map.of("grid", HOSTILE),
                "0",
                "today",
                seeds,
                formulas("relmse", "flip", "psnr"),
                formulas("flicker", "energy-lost", "frames-to-follow"),
                scenes,
                List.of(),
                Map.of());
        folder.publishText(ResultsFolder.PROVENANCE, Json.indented(about));
        return folder;
    }

    private VariantRun run(Variant variant) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (String setting : variant.settings.split(" ", variant.settings.endsWith(HOSTILE) ? 1 : -1)) {
            settings.put(setting.split("=", 2)[0], setting.split("=", 2)[1]);
        }
        int[] steps = variant.moving()
                ? IntStream.rangeClosed(1, FRAMES).toArray()
                : IntStream.iterate(1, n -> n <= STEPS, n -> 2 * n).toArray();
        double noise = Math.sqrt(variant.variance / STEPS / 4);
        return new VariantRun(
                variant.group,
                variant.settings.endsWith(HOSTILE) ? HOSTILE : variant.settings,
                setup(variant.backend, variant.moving() ? "frames" : "spp", settings),
                "a budget",
                "a " + variant.backend,
                Provenance.Machine.current(),
                variant.moving(),
                variant.moving() ? 1 : 0,
                variant.moving()
                        ? frames(noise)
                        : List.of(picture(STEPS, STEPS * variant.pace, 0.5 + variant.bias / 2, noise)),
                IntStream.rangeClosed(1, seeds)
                        .mapToObj(seed -> cell(variant, seed, steps))
                        .toList(),
                variant.moving()
                        ? List.of()
                        : IntStream.of(steps).mapToObj(n -> split(variant, n)).toList());
    }

    private String cell(Variant variant, int seed, int[] steps) {
        double pace = variant.pace * scatter();
        List<Cell.Checkpoint> checkpoints = new ArrayList<>();
        for (int step : steps) {
            double error = variant.error(step) * scatter();
            Map<String, Double> values = new LinkedHashMap<>();
            values.put("relmse", error);
            values.put("flip", Math.sqrt(error) / 4);
            values.put("psnr", -10 * Math.log10(error));
            if (variant.moving() && step > 1) {
                values.put("flicker", 2 * variant.variance * scatter());
                values.put("energy-lost", (0.05 - variant.variance) * scatter());
            }
            checkpoints.add(new Cell.Checkpoint(step, step * pace, values));
        }
        int last = checkpoints.getLast().step();
        Cost cost = Cost.ofSeconds("trace", 0.75 * last * pace)
                .plus(Cost.ofSeconds("shade", 0.25 * last * pace))
                .plus(Cost.ofRays("camera", 1000L * last))
                .plus(Cost.ofRays("shadow", 2500L * last));
        Map<String, Double> totals = variant.moving()
                ? Map.of("frames-to-follow", variant.variance < 0.1 ? Double.POSITIVE_INFINITY : 0)
                : Map.of();
        String key = "cell-" + files++;
        folder.keepCell(key, new Cell(seed, "today", checkpoints, totals, cost, NonFinite.NONE));
        return key;
    }

    private static Split split(Variant variant, int step) {
        double variance = variant.variance / step;
        double squared = variant.bias * variant.bias;
        return new Split(
                step,
                new Estimate(squared, squared - variance / 50, squared + variance / 50),
                new Estimate(variance, variance / 1.02, variance * 1.02));
    }

    private ReferenceRun reference(List<Picture> pictures) {
        double decibels = -10 * Math.log10(FLOOR);
        Map<String, Floor> floors = Map.of(
                "relmse", new Floor(FLOOR, FLOOR, 2 * FLOOR),
                "flicker", new Floor(FLOOR, FLOOR, 2 * FLOOR),
                "psnr", new Floor(decibels, decibels, decibels - 3.0103));
        Setup setup = setup("cpu", "spp", Map.of());
        return new ReferenceRun(
                setup, "hash", "box", 1024, 8, Provenance.Sizing.FIXED, null, floors, Map.of(), pictures);
    }

    /** Frame n is (n + 1) / 8. */
    private List<Picture> frames(double noise) {
        return IntStream.rangeClosed(1, FRAMES)
                .mapToObj(n -> picture(n, 0, n / 8.0, noise))
                .toList();
    }

    /** Grey, with noise in all but the first pixel. */
    private Picture picture(int step, double seconds, double grey, double noise) {
        Image image = Image.black(width, height, 3);
        for (int i = 0; i < image.values().length; i++) {
            image.values()[i] = (float) (i < 3 ? grey : random.nextGaussian(grey, noise));
        }
        String file = ResultsFolder.IMAGES + "/" + files++ + ".pfm";
        ImageFiles.write(folder.file(file), Layers.of(image));
        return new Picture(step, seconds, file);
    }

    private double scatter() {
        return Math.exp(0.01 * random.nextGaussian());
    }

    private static Setup setup(String backend, String unit, Map<String, String> settings) {
        return new Setup("path", backend, "unbiased", unit, settings, "code");
    }

    private static Map<String, String> formulas(String... names) {
        Map<String, String> formulas = new LinkedHashMap<>();
        List.of(names).forEach(name -> formulas.put(name, "the formula of " + name));
        return formulas;
    }
}
