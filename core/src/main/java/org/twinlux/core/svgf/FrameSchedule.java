package org.twinlux.core.svgf;

import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The order of one frame's passes, and the buffers that they pass along. */
final class FrameSchedule<B> {
    static final String COLOR = "color";

    /** Some of a buffer's components. */
    record Layer<B>(String name, B buffer, int first, int channels) {}

    final List<Step<B>> steps = new ArrayList<>();

    /** What the next frame needs. */
    final Map<String, B> kept = new LinkedHashMap<>();

    final Guides<B> guides;
    final Guides<B> oldGuides;

    private final List<Layer<B>> layers = new ArrayList<>();
    private final FilterPlan plan;
    private final Map<String, B> old;
    private final Deque<B> free;
    private final Supplier<B> allocator;
    private final float exposure;
    private final float ratio;

    /** {@code ratio} is as in {@link Step.Temporal}; if {@code old} is empty it must be 0. */
    FrameSchedule(
            FilterPlan plan, Map<String, B> old, Deque<B> free, Supplier<B> allocator, float exposure, float ratio) {
        this.plan = plan;
        this.old = old;
        this.free = free;
        this.allocator = allocator;
        this.exposure = exposure;
        this.ratio = ratio;
        B color = take();
        if (plan.parameters().isNone()) {
            guides = new Guides<>(color, color, color);
        } else {
            guides = new Guides<>(take(), keep("surface", take()), keep("marks", take()));
            steps.add(new Step.Pack<>());
        }
        oldGuides = new Guides<>(
                guides.normals(),
                old.getOrDefault("surface", guides.surface()),
                old.getOrDefault("marks", guides.marks()));
        steps.add(new Step.Compose<>(plan.channels().stream().map(this::filter).toList(), color));
        kept.put(COLOR, plan.parameters().schedule().antialias() ? antialias(color) : color);
    }

    /** The buffers that still matter after the frame, in an order that is the same for every frame. */
    List<B> lasting() {
        return Stream.concat(kept.values().stream(), shown().stream().map(Layer::buffer))
                .distinct()
                .toList();
    }

    /** Without all layers, their buffers are used again within the frame. */
    List<Layer<B>> shown() {
        return plan.setup().allLayers() ? layers : List.of();
    }

    private B filter(Channel channel) {
        String name = channel.name();
        B light = take();
        steps.add(new Step.Gather<>(channel, (float) plan.parameters().input().fireflyClamp() * exposure, light));
        layers.add(new Layer<>(name + "-input", light, 0, 3));
        layers.add(new Layer<>(name + "-removed", light, 3, 1));
        if (plan.accumulates()) {
            light = accumulate(channel, light);
        }
        for (int pass = 1; pass <= channel.passes(); pass++) {
            B target = take();
            steps.add(new Step.Blur<>(channel, exposure, pass - 1, light, target));
            light = advance(light, target, name + "-pass-" + pass);
            if (pass == channel.feedback() && plan.accumulates()) {
                kept.put(name, light);
            }
        }
        return light;
    }

    private B accumulate(Channel channel, B samples) {
        String name = channel.name();
        Step.Temporal<B> temporal = temporal("denoise-temporal", name, channel.history(), samples);
        B light = advance(samples, temporal.target(), name + "-temporal");
        if (channel.feedback() == 0) {
            kept.put(name, light);
        }
        if (hasVariance()) {
            layers.add(new Layer<>(name + "-m1", temporal.moments(), 0, 1));
            layers.add(new Layer<>(name + "-m2", temporal.moments(), 1, 1));
        }
        layers.add(new Layer<>(name + "-length", temporal.moments(), 2, 1));
        layers.add(new Layer<>(name + "-reprojection", temporal.moments(), 3, 1));
        if (plan.parameters().schedule().fallback() == ScheduleParameters.Fallback.NONE) {
            return light;
        }
        B target = take();
        steps.add(new Step.Fallback<>(channel, exposure, light, temporal.moments(), target));
        return advance(light, target, name + "-fallback");
    }

    private B antialias(B composed) {
        layers.add(new Layer<>("composed", composed, 0, 3));
        return temporal("antialias", COLOR, FilterPlan.ANTIALIAS, composed).target();
    }

    private Step.Temporal<B> temporal(String pass, String name, HistoryParameters rules, B samples) {
        B history = old.getOrDefault(name, samples);
        B oldMoments = old.getOrDefault(name + "-moments", samples);
        B moments = keep(name + "-moments", take());
        Step.Temporal<B> step = new Step.Temporal<>(
                pass, rules, rules.temporal() ? ratio : 0, samples, history, oldMoments, take(), moments);
        steps.add(step);
        return step;
    }

    /** Names the target of a step, and frees its source if nothing else needs that. */
    private B advance(B source, B target, String name) {
        layers.add(new Layer<>(name, target, 0, 3));
        if (hasVariance()) {
            layers.add(new Layer<>(name + "-variance", target, 3, 1));
        }
        if (!plan.setup().allLayers() && !kept.containsValue(source)) {
            free.push(source);
        }
        return target;
    }

    private boolean hasVariance() {
        return plan.parameters().denoiser().equals(DenoiserParameters.SVGF);
    }

    private B keep(String name, B buffer) {
        kept.put(name, buffer);
        return buffer;
    }

    private B take() {
        return free.isEmpty() ? allocator.get() : free.pop();
    }
}
