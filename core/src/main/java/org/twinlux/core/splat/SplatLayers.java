package org.twinlux.core.splat;

import static org.twinlux.core.splat.Plane.CHANNELS;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.NonFinite;

/** Turns the planes into what a run shows. */
record SplatLayers(SplatPlan plan, Function<Plane, float[]> planes) {
    private static final int EXAMPLES = 8;

    /** The planes that {@link #layers} and the next frame need. */
    static List<Plane> lasting(SplatPlan plan, boolean allLayers) {
        List<Plane> lasting =
                new ArrayList<>(List.of(Plane.GUIDE, Plane.DIRECT, Plane.RESPONSE, Plane.SUM, Plane.SUM_ERROR));
        lasting.addAll(
                List.of(plan.filtered(), plan.remembered(), plan.remembered().direction()));
        if (allLayers) {
            lasting.addAll(List.of(
                    Plane.MOTION,
                    Plane.SPLATTED,
                    Plane.TEMPORAL,
                    plan.filtered().direction()));
        }
        return lasting.stream().distinct().toList();
    }

    /** Named layers always show the last frame. */
    Layers layers(int frames, boolean allLayers) {
        Image color = plan.parameters().average() ? mean(frames) : lastFrame(true);
        if (!allLayers) {
            return Layers.of(color);
        }
        Map<String, Image> named = new LinkedHashMap<>();
        named.put("normal", channels(Plane.GUIDE, 0, 3));
        named.put("depth", channels(Plane.GUIDE, 3, 1));
        named.put("motion", channels(Plane.MOTION, 0, 3));
        named.put("tile-photons", channels(Plane.SPLATTED, 3, 1));
        named.put("splatted", channels(Plane.SPLATTED, 0, 3));
        named.put("temporal", channels(Plane.TEMPORAL, 0, 3));
        named.put("age", channels(Plane.TEMPORAL, 3, 1));
        named.put("irradiance", channels(plan.filtered(), 0, 3));
        named.put("direction", meanDirection());
        named.put("response", channels(Plane.RESPONSE, 0, 3));
        named.put("direct", channels(Plane.DIRECT, 0, 3));
        named.put("indirect", lastFrame(false));
        return new Layers(color, named);
    }

    NonFinite nonFinite(long photons) {
        float[] sums = planes.apply(Plane.SUM);
        float[] errors = planes.apply(Plane.SUM_ERROR);
        int width = plan.film().width();
        long total = photons;
        List<NonFinite.Sample> examples = new ArrayList<>();
        for (int pixel = 0; pixel < plan.film().pixels(); pixel++) {
            long count = (long) sums[CHANNELS * pixel + 3];
            total += count;
            if (count > 0 && examples.size() < EXAMPLES) {
                examples.add(
                        new NonFinite.Sample(pixel % width, pixel / width, (int) errors[CHANNELS * pixel + 3] - 1));
            }
        }
        return new NonFinite(total, examples);
    }

    private Image mean(int frames) {
        float[] sums = planes.apply(Plane.SUM);
        float[] errors = planes.apply(Plane.SUM_ERROR);
        return image(3, i -> ((double) sums[i] - errors[i]) / Math.max(frames, 1));
    }

    private Image lastFrame(boolean withDirect) {
        float[] direct = planes.apply(Plane.DIRECT);
        float[] response = planes.apply(Plane.RESPONSE);
        float[] irradiance = planes.apply(plan.filtered());
        return image(3, i -> (withDirect ? direct[i] : 0) + response[i] * irradiance[i]);
    }

    private Image meanDirection() {
        float[] sums = planes.apply(plan.filtered().direction());
        return image(3, i -> {
            Vec3 sum = Vec3.load(sums, i - i % CHANNELS);
            return sums[i] / Floats.sqrt(sum.lengthSquared() + Float.MIN_NORMAL);
        });
    }

    private Image channels(Plane plane, int first, int count) {
        float[] values = planes.apply(plane);
        return image(count, i -> values[i + first]);
    }

    /** The function is given the offset of a pixel in a plane plus a channel. */
    private Image image(int channels, IntToDoubleFunction value) {
        return Image.of(plan.film().width(), plan.film().height(), channels, CHANNELS, value);
    }
}
