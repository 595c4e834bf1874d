package org.twinlux.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;

/** Renders with one twin of a method. Settings are written {@code key=value}. No sample may be NaN or infinite. */
public record Twin(Method<?> method) {
    /** Multiplies the samples of every replicate, which narrows the margins of the statistical tests. */
    private static final int EFFORT = Integer.getInteger("twinlux.effort", 1);

    public static <P extends Record> P parameters(Class<P> type, String... settings) {
        return Parameters.bind(type, parse(settings));
    }

    private static Map<String, String> parse(String... settings) {
        return Arrays.stream(settings)
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    public static Job job(CompiledScene scene) {
        return Job.of(scene, scene.source().film(), Seed.of(1));
    }

    public Run start(Job job, String... settings) {
        return start(method, job, settings);
    }

    private static <P extends Record> Run start(Method<P> method, Job job, String... settings) {
        Map<String, String> all = new HashMap<>(method.controls());
        all.putAll(parse(settings));
        return method.start(job, Parameters.bind(method.parameters(), all));
    }

    public Layers render(Job job, int samples, String... settings) {
        try (Run run = start(job, settings)) {
            return finish(run, samples);
        }
    }

    public Image render(Stage stage, int samples, String... settings) {
        return render(job(stage.compile()), samples, settings).color();
    }

    public Replicates replicate(Stage stage, int samples, String... settings) {
        return replicate(job(stage.compile()), samples, settings);
    }

    /** Each of {@code samples} samples a pixel. Jobs with different seeds give independent sets. */
    public Replicates replicate(Job job, int samples, String... settings) {
        List<Image> images = new ArrayList<>();
        try (Run run = start(job, settings)) {
            for (int i = 0; i < Replicates.COUNT; i++) {
                run.restart(Seed.of((long) job.seed().key() * Replicates.COUNT + i));
                images.add(finish(run, EFFORT * samples).color());
            }
        }
        return new Replicates(images);
    }

    /** Bit for bit, in every layer. */
    public static void assertIdentical(Layers actual, Layers expected) {
        assertThat(actual.color().values())
                .as("colour")
                .isEqualTo(expected.color().values());
        assertThat(actual.named().keySet()).isEqualTo(expected.named().keySet());
        expected.named()
                .forEach((name, layer) ->
                        assertThat(actual.layer(name).values()).as(name).isEqualTo(layer.values()));
    }

    /** The sum of absolute differences, over that of the values. */
    public static double difference(Image actual, Image expected) {
        double error = 0;
        double total = 0;
        for (int i = 0; i < expected.values().length; i++) {
            error += Math.abs(actual.values()[i] - expected.values()[i]);
            total += Math.abs(expected.values()[i]);
        }
        return error == 0 ? 0 : error / total;
    }

    public static Layers finish(Run run, int samples) {
        run.advance(samples);
        assertThat(run.nonFinite()).as("samples that are not finite").isEqualTo(NonFinite.NONE);
        return run.layers();
    }
}
