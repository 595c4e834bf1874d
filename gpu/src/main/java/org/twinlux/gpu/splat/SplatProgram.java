package org.twinlux.gpu.splat;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.Names;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.gpu.path.PathProgram;
import org.twinlux.gpu.scene.GpuScene;
import org.twinlux.gpu.scene.Layouts;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Kernel;
import org.twinlux.gpu.vulkan.Words;

/** A frame's scene on the device, and the kernels that are specialised to it. Each is kept for as long as it holds. */
final class SplatProgram implements AutoCloseable {
    private static final int MOST_CONSTANTS = 6;

    static final int GROUP_SIDE = 8;
    static final int GROUP_SIZE = GROUP_SIDE * GROUP_SIDE;
    static final int PHOTONS_PER_INVOCATION = 4;
    static final int LANES_PER_PHOTON = 8;

    /** Each is the file of its name under {@code splat/}. */
    enum Stage {
        GBUFFER,
        CELLS,
        RSM,
        PYRAMID,
        PHOTONS,
        SURVEY,
        SPLAT,
        TEMPORAL,
        SPATIAL,
        SHADE,
        COMPOSE;

        boolean castsRays() {
            return this == GBUFFER || this == RSM || this == PHOTONS || this == SHADE;
        }
    }

    private record Compiled(Kernel kernel, Map<String, String> defines) {}

    private record Loaded(SplatFrame frame, GpuScene scene, Buffer motions) {}

    private final Device device;
    private final Map<Stage, Compiled> kernels = new EnumMap<>(Stage.class);
    private @Nullable Loaded loaded;

    SplatProgram(Device device) {
        this.device = device;
    }

    /** Makes the kernels ready for a frame, and returns their arguments. */
    @SuppressWarnings("ReferenceEquality") // frames share the tables that have not changed
    Words load(SplatFrame frame, SplatMemory memory) {
        Loaded last = loaded;
        if (last != null && last.frame().motion() == frame.motion()) {
            return SplatArguments.of(frame, last.scene(), last.motions(), memory);
        }
        boolean keepsScene =
                last != null && last.frame().scene().lights() == frame.scene().lights();
        Defines defines = layouts();
        GpuScene scene = last != null && keepsScene
                ? last.scene()
                : new GpuScene(device, frame.scene(), List.of(frame.view().filter(), frame.picks()), defines);
        Words motions = new Words();
        frame.motion().backwards().forEach(map -> Layouts.add(motions, map));
        Loaded next = new Loaded(frame, scene, Buffer.of(device, motions.toArray()));
        loaded = next;
        if (last != null) {
            last.motions().close();
        }
        Words arguments = SplatArguments.of(frame, scene, next.motions(), memory);
        if (!keepsScene) {
            if (last != null) {
                last.scene().close();
            }
            compile(frame.plan(), defines, arguments);
        }
        return arguments;
    }

    Kernel kernel(Stage stage) {
        return Objects.requireNonNull(kernels.get(stage)).kernel();
    }

    private void compile(SplatPlan plan, Defines ofScene, Words arguments) {
        PathProgram.define(ofScene, plan.cameraPaths(), false);
        ofScene.set("HAS_MAPS", plan.texels() > 0);
        for (Stage stage : Stage.values()) {
            Defines own = stage == Stage.SPLAT
                    ? layouts().set("KERNEL", plan.parameters().kernel())
                    : layouts();
            Map<String, String> defines = (stage.castsRays() ? ofScene : own).toMap();
            Compiled old = kernels.get(stage);
            boolean needed = plan.texels() > 0 || (stage != Stage.RSM && stage != Stage.PYRAMID);
            if (needed && (old == null || !old.defines().equals(defines))) {
                Kernel kernel = Kernel.compile(device, "splat/" + Names.of(stage) + ".comp", defines);
                kernels.put(stage, new Compiled(kernel, defines));
                if (old != null) {
                    old.kernel().close();
                }
                // Some drivers compile a kernel only when it is first run, and that is not the method's time.
                device.run(kernel.dispatch(arguments, 1).push(new Words().add(new int[MOST_CONSTANTS])));
            }
        }
    }

    private Defines layouts() {
        return new Defines()
                .constants("", SplatProgram.class)
                .constants("", Counts.class)
                .ordinals("COUNT_", Counts.Counter.class)
                .ordinals("PLANE_", Plane.class)
                .set("PLANES", Plane.values().length)
                .set("LOOPS_MAY_BE_CUT", device.isSoftware());
    }

    @Override
    public void close() {
        kernels.values().forEach(compiled -> compiled.kernel().close());
        if (loaded != null) {
            loaded.motions().close();
            loaded.scene().close();
        }
    }
}
