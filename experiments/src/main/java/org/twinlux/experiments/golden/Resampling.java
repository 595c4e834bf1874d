package org.twinlux.experiments.golden;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.verify.Plan;
import org.twinlux.experiments.verify.RunSource;
import org.twinlux.experiments.verify.Source;
import org.twinlux.experiments.verify.Stage;

/** New replicates of one golden's scene, from either twin. */
final class Resampling implements AutoCloseable {
    /** A software Vulkan device is tens of times slower than the CPU twin. */
    private static final int CPU_STEPS_PER_GPU_STEP = 32;

    private final Stage stage;
    private final Plan plan;
    private final List<RunSource> open = new ArrayList<>();
    private final Map<Integer, Image> cpuReplicates = new HashMap<>();

    Resampling(Stage stage, Plan plan) {
        this.stage = stage;
        this.plan = plan;
    }

    /** {@code twins} are all of the method's, this one included. */
    Source source(Renderer<?> twin, List<Renderer<?>> twins) {
        int few = Math.ceilDiv(plan.steps(), CPU_STEPS_PER_GPU_STEP);
        if (twins.size() < 2 || few == plan.steps()) {
            return start(twin, plan.steps());
        }
        Renderer<?> cpu = twins.stream()
                .filter(other -> other.method().backend() == Backend.CPU)
                .findFirst()
                .orElseThrow();
        Source full = start(cpu, plan.steps());
        Source kept = index -> Optional.of(
                cpuReplicates.computeIfAbsent(index, _ -> full.replicate(index).orElseThrow()));
        return twin.equals(cpu) ? kept : controlled(start(twin, few), start(cpu, few), kept);
    }

    /**
     * The CPU twin as a control variate: gpu(few) - cpu(few) + cpu(all). The last two have the same expectation, so the
     * sum has the GPU's. The first two share their random numbers, so it has little more than the noise of the last.
     * If a method's bias depends on its steps, the sum is the CPU's image plus what the twins differ by at first.
     */
    private static Source controlled(Source gpuFew, Source cpuFew, Source cpuAll) {
        return index -> {
            Image sum = gpuFew.replicate(index).orElseThrow();
            float[] few = cpuFew.replicate(index).orElseThrow().values();
            float[] all = cpuAll.replicate(index).orElseThrow().values();
            float[] values = sum.values().clone();
            for (int i = 0; i < values.length; i++) {
                values[i] += all[i] - few[i];
            }
            return Optional.of(new Image(sum.width(), sum.height(), sum.channels(), values));
        };
    }

    private Source start(Renderer<?> renderer, int steps) {
        open.add(new RunSource(renderer, stage, steps, plan::stream));
        return open.getLast();
    }

    @Override
    public void close() {
        open.forEach(RunSource::close);
    }
}
