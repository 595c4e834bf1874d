package org.twinlux.gpu.svgf;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.twinlux.core.svgf.Channel;
import org.twinlux.core.svgf.EdgeParameters;
import org.twinlux.core.svgf.EdgeWeightFile;
import org.twinlux.core.svgf.FilterPlan;
import org.twinlux.core.svgf.Guides;
import org.twinlux.core.svgf.HistoryParameters;
import org.twinlux.core.svgf.InputParameters;
import org.twinlux.core.svgf.ScheduleParameters;
import org.twinlux.core.svgf.Signal;
import org.twinlux.core.svgf.Step;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Words;

/** What the kernels in {@code svgf/} are given: one block for the frame, and constants for each step. */
record FilterArguments(FilterPlan plan) {
    /** The block of {@code svgf/arguments.glsl}. */
    Words of(GpuFrame frame, Guides<Buffer> guides, Guides<Buffer> old) {
        EdgeParameters edges = plan.parameters().edges();
        InputParameters input = plan.parameters().input();
        Words words = new Words();
        frame.addTo(words);
        words.add(guides.normals()).add(guides.surface()).add(guides.marks());
        words.add(old.surface()).add(old.marks());
        add(words, input.albedoFloor(), input.fireflyRatio(), edges.chromaWeight(), edges.sigmaL());
        add(
                words,
                edges.depthWeight() == EdgeParameters.DepthWeight.NONE ? 0 : 1 / edges.sigmaZ(),
                edges.normalWeight() ? edges.sigmaN() : 0);
        add(
                words,
                edges.depthWeight() == EdgeParameters.DepthWeight.GRADIENT,
                edges.edgeNormal() == EdgeParameters.EdgeNormal.SHADING,
                edges.idWeight(),
                edges.luminanceWeight(),
                edges.varianceGuidance(),
                edges.varianceBlur(),
                edges.variancePropagation());
        Collection<String> declared = plan.parameters().declared().values();
        declared.forEach(value -> words.add(Float.parseFloat(value)));
        return words.add(new float[EdgeWeightFile.MAX_PARAMETERS - declared.size()]);
    }

    Words of(Step<Buffer> step) {
        Words words = new Words();
        return switch (step) {
            case Step.Pack<Buffer> _ -> words;
            case Step.Gather<Buffer> gather ->
                words.add(gather.target())
                        .add(bits(gather.channel().signals()))
                        .add(gather.channel().modulation().ordinal())
                        .add(gather.limit());
            case Step.Temporal<Buffer> temporal -> temporal(temporal);
            case Step.Fallback<Buffer> fallback -> fallback(fallback);
            case Step.Blur<Buffer> blur ->
                words.add(blur.source())
                        .add(blur.target())
                        .add((float) blur.channel().history().roughnessTolerance())
                        .add(blur.level())
                        .add(blur.epsilon(plan.parameters().edges()))
                        .add(blur.fixedDeviation(plan.parameters().edges()))
                        .add(bits(blur.channel().signals()));
            case Step.Compose<Buffer> compose -> compose(compose);
        };
    }

    private static Words temporal(Step.Temporal<Buffer> step) {
        HistoryParameters rules = step.rules();
        Words words = new Words().add(step.samples()).add(step.history()).add(step.oldMoments());
        words.add(step.target()).add(step.moments()).add(rules.normalTest().ordinal());
        add(words, step.ratio(), rules.alpha(), rules.momentsAlpha(), rules.motionAlpha(), rules.maxHistory());
        add(words, rules.minTapWeight(), rules.depthTolerance(), rules.depthMargin(), rules.minNormalDot());
        add(words, rules.roughnessTolerance(), rules.historyClamp(), rules.changeDetection());
        add(words, rules.search(), rules.depthTest(), rules.idTest(), rules.specularMotion());
        return words;
    }

    private Words fallback(Step.Fallback<Buffer> step) {
        ScheduleParameters schedule = plan.parameters().schedule();
        Words words = new Words().add(step.source()).add(step.target());
        words.add((float) step.channel().history().roughnessTolerance()).add(step.moments());
        add(words, schedule.fallbackFrames(), step.luminanceScale(plan.parameters()));
        add(words, schedule.fallback() != ScheduleParameters.Fallback.MOMENTS);
        return words;
    }

    private Words compose(Step.Compose<Buffer> step) {
        List<Channel> channels = plan.channels();
        Words words = new Words().add(step.target());
        words.add(channels.isEmpty() ? bits(plan.setup().signals()) : 0).add(channels.size());
        for (int i = 0; i < channels.size(); i++) {
            words.add(step.sources().get(i));
            words.add(bits(channels.get(i).signals()))
                    .add(channels.get(i).modulation().ordinal());
        }
        return words.add(new int[4 * (Signal.values().length - channels.size())]);
    }

    private static int bits(Set<Signal> signals) {
        return signals.stream().mapToInt(signal -> 1 << signal.ordinal()).sum();
    }

    private static void add(Words words, double... floats) {
        for (double value : floats) {
            words.add((float) value);
        }
    }

    private static void add(Words words, boolean... switches) {
        for (boolean on : switches) {
            words.add(on ? 1 : 0);
        }
    }
}
