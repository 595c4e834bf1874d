package org.twinlux.core.svgf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.twinlux.core.method.Parameters;

/** What a built-in denoiser's parameters come to: the rivals are SVGF with some of them overruled. */
public record FilterPlan(DenoiserSetup setup, DenoiserParameters parameters, List<Channel> channels) {
    /** The history of the composed colour, which nothing but its clamp rejects. */
    static final HistoryParameters ANTIALIAS = Parameters.bind(
            HistoryParameters.class,
            Map.of(
                    "alpha", "0.1",
                    "history-clamp", "1.5",
                    "search", "false",
                    "depth-test", "false",
                    "normal-test", "none",
                    "id-test", "false",
                    "roughness-tolerance", "1"));

    public static FilterPlan of(DenoiserSetup setup, DenoiserParameters asked) {
        DenoiserParameters parameters = overruled(asked);
        Map<String, Set<Signal>> groups = new LinkedHashMap<>();
        for (Signal signal : Signal.values()) {
            if (setup.signals().contains(signal) && !parameters.isNone()) {
                groups.computeIfAbsent(group(signal, parameters.input()), _ -> EnumSet.noneOf(Signal.class))
                        .add(signal);
            }
        }
        List<Channel> channels = new ArrayList<>();
        groups.forEach((name, signals) -> channels.add(channel(name, signals, parameters)));
        return new FilterPlan(setup, parameters, List.copyOf(channels));
    }

    /** The taps of the spatial passes. */
    public Stencil stencil() {
        return parameters.denoiser().equals(DenoiserParameters.TAA) ? Stencil.POISSON : Stencil.ATROUS;
    }

    /** How many pixels away a tap can lie. */
    public int reach() {
        return Math.max(3, 1 << parameters.schedule().passes());
    }

    /** A frame's steps, with numbers for their buffers. */
    public List<Step<Integer>> outline() {
        return new FrameSchedule<>(this, Map.of(), new ArrayDeque<>(), new AtomicInteger()::getAndIncrement, 1, 0)
                .steps;
    }

    /** Whether the channels go through the temporal pass, which also starts their moments. */
    boolean accumulates() {
        return !parameters.denoiser().equals(DenoiserParameters.ATROUS);
    }

    private static DenoiserParameters overruled(DenoiserParameters asked) {
        HistoryParameters history = asked.history();
        return switch (asked.denoiser()) {
            case DenoiserParameters.NONE -> Parameters.with(asked, Map.of("antialias", false));
            case DenoiserParameters.ATROUS ->
                Parameters.with(asked, Map.of("fallback", "none", "variance-guidance", false));
            case DenoiserParameters.TAA ->
                Parameters.with(
                        asked,
                        Map.of(
                                "history-clamp",
                                history.historyClamp() > 0 ? history.historyClamp() : 2,
                                "motion-alpha",
                                history.motionAlpha() > 0 ? history.motionAlpha() : 0.04,
                                "change-detection",
                                0,
                                "fallback",
                                "none",
                                "passes",
                                Math.min(asked.schedule().passes(), 1),
                                "feedback",
                                0,
                                "luminance-weight",
                                false));
            default -> asked;
        };
    }

    private static String group(Signal signal, InputParameters input) {
        if (signal == Signal.SPECULAR && input.splitSpecular()) {
            return "specular";
        }
        if (input.splitDirect()) {
            return signal == Signal.DIRECT ? "direct" : "indirect";
        }
        return input.splitSpecular() ? "diffuse" : "light";
    }

    private static Channel channel(String name, Set<Signal> signals, DenoiserParameters parameters) {
        ScheduleParameters schedule = parameters.schedule();
        HistoryParameters history = parameters.history();
        boolean specular = name.equals("specular");
        boolean mixed = signals.contains(Signal.SPECULAR) && signals.size() > 1;
        int passes = specular ? Math.min(schedule.passes(), schedule.specularPasses()) : schedule.passes();
        Map<String, ?> changes = specular
                ? Map.of("max-history", Math.min(history.maxHistory(), schedule.specularHistory()))
                : Map.of("roughness-tolerance", 1, "specular-motion", false);
        Channel.Modulation modulation = mixed ? Channel.Modulation.BOTH_ALBEDOS : Channel.Modulation.ALBEDO;
        return new Channel(
                name,
                signals,
                parameters.input().demodulate() ? modulation : Channel.Modulation.NONE,
                Parameters.with(history, changes),
                passes,
                Math.min(schedule.feedback(), passes));
    }
}
