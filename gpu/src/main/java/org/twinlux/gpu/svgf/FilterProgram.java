package org.twinlux.gpu.svgf;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.twinlux.core.InputException;
import org.twinlux.core.svgf.Channel;
import org.twinlux.core.svgf.EdgeParameters;
import org.twinlux.core.svgf.EdgeWeightFile;
import org.twinlux.core.svgf.FilterPlan;
import org.twinlux.core.svgf.HistoryParameters;
import org.twinlux.core.svgf.Reprojection;
import org.twinlux.core.svgf.Signal;
import org.twinlux.core.svgf.Stencil;
import org.twinlux.core.svgf.Step;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Kernel;

/** A plan's kernels. Nearly all switches are arguments, so a study's variants share their code. */
final class FilterProgram implements AutoCloseable {
    static final int GROUP_WIDTH = 32;
    static final int GROUP_HEIGHT = 8;

    private static final String USERS_FILE = "svgf/users_edge_weight.glsl";

    private final Device device;
    private final FilterPlan plan;
    private final Map<Variant, Kernel> kernels = new HashMap<>();

    /**
     * What costs instructions in every tap is left out of the kernels that do not need it.
     *
     * @param marks whether its taps look at IDs and roughness
     * @param allWeights whether they look at chroma and the depth's gradient
     */
    private record Variant(String name, boolean marks, boolean allWeights) {
        Variant(String name) {
            this(name, true, true);
        }
    }

    FilterProgram(Device device, FilterPlan plan) {
        this.device = device;
        this.plan = plan;
    }

    /** Compiles it, if this is its first use. */
    Kernel kernel(Step<?> step) {
        Variant variant = switch (step) {
            case Step.Pack<?> _ -> new Variant("pack");
            case Step.Gather<?> _ -> new Variant("gather");
            case Step.Temporal<?> _ -> new Variant("temporal");
            case Step.Fallback<?> _ -> new Variant("fallback");
            case Step.Blur<?> blur -> new Variant("blur", readsMarks(blur.channel()), needsAllWeights());
            case Step.Compose<?> _ -> new Variant("compose");
        };
        return kernels.computeIfAbsent(variant, this::compile);
    }

    private boolean readsMarks(Channel channel) {
        return plan.parameters().edges().idWeight() || channel.history().roughnessTolerance() < 1;
    }

    private boolean needsAllWeights() {
        EdgeParameters edges = plan.parameters().edges();
        return edges.chromaWeight() > 0 || edges.depthWeight() == EdgeParameters.DepthWeight.GRADIENT;
    }

    private Kernel compile(Variant variant) {
        Optional<EdgeWeightFile> file =
                plan.parameters().edgeWeightFile().filter(_ -> variant.name().equals("blur"));
        Defines defines = new Defines()
                .constants("", FilterProgram.class)
                .constants("", Step.class)
                .constants("", EdgeWeightFile.class)
                .ordinals("SIGNAL_", Signal.class)
                .ordinals("MODULATION_", Channel.Modulation.class)
                .ordinals("REPROJECTION_", Reprojection.class)
                .ordinals("NORMAL_TEST_", HistoryParameters.NormalTest.class)
                .set("READS_MARKS", variant.marks())
                .set("ALL_WEIGHTS", variant.allWeights())
                .set("USERS_WEIGHT", file.isPresent());
        GpuFrame.define(defines);
        Map<String, String> all = new HashMap<>(defines.toMap());
        all.put("STENCIL", glsl(plan.stencil()));
        String path = "svgf/" + variant.name() + ".comp";
        if (file.isEmpty()) {
            return Kernel.compile(device, path, all);
        }
        try {
            return Kernel.compile(
                    device, path, all, Map.of(USERS_FILE, file.get().glsl()));
        } catch (InputException e) {
            throw new InputException(
                    String.valueOf(e.getMessage())
                            .replace(USERS_FILE, file.get().path().toString()),
                    e);
        }
    }

    private static String glsl(Stencil stencil) {
        return stencil.taps().stream()
                .map(tap -> "vec3(" + tap.x() + "," + tap.y() + "," + tap.weight() + ")")
                .collect(Collectors.joining(",", "vec3[](", ")"));
    }

    @Override
    public void close() {
        kernels.values().forEach(Kernel::close);
    }
}
