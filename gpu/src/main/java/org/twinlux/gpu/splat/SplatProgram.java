package org.twinlux.gpu.splat;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.Names;
import org.twinlux.core.compile.Motion;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.gpu.path.PathProgram;
import org.twinlux.gpu.photon.KernelProfiles;
import org.twinlux.gpu.scene.GpuScene;
import org.twinlux.gpu.scene.Layouts;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Kernel;
import org.twinlux.gpu.vulkan.Submissions;
import org.twinlux.gpu.vulkan.Words;

/** A scene on the device, which follows the frames, and the kernels that are specialised to it. */
final class SplatProgram implements AutoCloseable {
    private static final int MOST_CONSTANTS = 6;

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

    private final Device device;
    private final Map<Stage, Kernel> kernels = new EnumMap<>(Stage.class);
    private @Nullable GpuScene scene;
    private @Nullable Buffer motions;
    private @Nullable Motion loaded;

    SplatProgram(Device device) {
        this.device = device;
    }

    /** Makes the kernels ready for a frame, and returns their arguments. */
    @SuppressWarnings("ReferenceEquality") // frames in which nothing moves share their tables
    Words load(SplatFrame frame, SplatMemory memory) {
        List<Cdf> distributions = List.of(frame.view().filter(), frame.picks());
        if (scene == null || motions == null) {
            Defines defines = layouts();
            scene = new GpuScene(device, frame.scene(), distributions, defines);
            motions = Buffer.of(device, Layouts.words(frame.motion()));
            compile(frame.plan(), defines, SplatArguments.of(frame, scene, motions, memory));
        } else if (frame.motion() != loaded) {
            scene.update(frame.scene(), distributions);
            motions.write(0, Layouts.words(frame.motion()));
        }
        loaded = frame.motion();
        return SplatArguments.of(frame, scene, motions, memory);
    }

    Kernel kernel(Stage stage) {
        return Objects.requireNonNull(kernels.get(stage));
    }

    private void compile(SplatPlan plan, Defines ofScene, Words arguments) {
        PathProgram.define(ofScene, plan.cameraPaths(), false);
        ofScene.set("HAS_MAPS", plan.texels() > 0);
        for (Stage stage : Stage.values()) {
            Defines own = stage == Stage.SPLAT ? layouts().setAll(KernelProfiles.defines(plan.profile())) : layouts();
            if (plan.texels() > 0 || (stage != Stage.RSM && stage != Stage.PYRAMID)) {
                Map<String, String> defines = (stage.castsRays() ? ofScene : own).toMap();
                Kernel kernel = Kernel.compile(device, "splat/" + Names.of(stage) + ".comp", defines);
                kernels.put(stage, kernel);
                // Some drivers compile a kernel only when it is first run, and that is not the method's time.
                device.run(kernel.dispatch(arguments, 1).push(new Words().add(new int[MOST_CONSTANTS])));
            }
        }
    }

    private Defines layouts() {
        return new Defines()
                .constants("", SplatProgram.class)
                .constants("", Submissions.class)
                .constants("", Counts.class)
                .ordinals("COUNT_", Counts.Counter.class)
                .ordinals("PLANE_", Plane.class)
                .set("PLANES", Plane.values().length)
                .set("LOOPS_MAY_BE_CUT", device.isSoftware());
    }

    @Override
    public void close() {
        kernels.values().forEach(Kernel::close);
        if (motions != null) {
            motions.close();
        }
        if (scene != null) {
            scene.close();
        }
    }
}
