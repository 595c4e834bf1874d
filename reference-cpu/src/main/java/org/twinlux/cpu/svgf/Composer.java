package org.twinlux.cpu.svgf;

import java.util.Arrays;
import java.util.Set;
import org.twinlux.core.svgf.Channel;
import org.twinlux.core.svgf.FilterPlan;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Signal;
import org.twinlux.core.svgf.Step;

/** Gives each channel its albedo back, and adds them to the emission. */
record Composer(FilterPlan plan, Grid grid, NoisyFrame frame, Step.Compose<Quad> step) {
    void row(int y) {
        int first = y * grid.width();
        int at = grid.at(0, y);
        Set<Signal> unfiltered = plan.channels().isEmpty() ? plan.setup().signals() : Set.of();
        frame.compose(unfiltered, first, grid.width(), step.target().planes, at);
        Arrays.fill(step.target().w, at, at + grid.width(), 0);
        for (int i = 0; i < step.sources().size(); i++) {
            for (int component = 0; component < 3; component++) {
                add(plan.channels().get(i), step.sources().get(i).planes[component], component, first, at);
            }
        }
    }

    private void add(Channel channel, float[] light, int component, int first, int at) {
        float[] color = step.target().planes[component];
        float[] diffuse = frame.plane(FramePlane.ALBEDO, component);
        float[] specular = frame.plane(FramePlane.SPECULAR_ALBEDO, component);
        float[] own = channel.hasSpecular() ? specular : diffuse;
        float floor = (float) plan.parameters().input().albedoFloor();
        for (int x = 0; x < grid.width(); x++) {
            float factor = switch (channel.modulation()) {
                case ALBEDO -> own[first + x];
                case BOTH_ALBEDOS -> Math.max(diffuse[first + x] + specular[first + x], floor);
                case NONE -> 1;
            };
            color[at + x] += factor * light[at + x];
        }
    }
}
