package org.twinlux.gpu.lightmap;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.Names;
import org.twinlux.core.atlas.AtlasMap;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.lightmap.LightHash;
import org.twinlux.core.lightmap.Records;
import org.twinlux.core.lightmap.Round;
import org.twinlux.core.lightmap.Scenery;
import org.twinlux.core.lightmap.Setting;
import org.twinlux.core.lightmap.Store;
import org.twinlux.core.math.Cdf;
import org.twinlux.gpu.path.Samplers;
import org.twinlux.gpu.scene.GpuScene;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Dispatch;
import org.twinlux.gpu.vulkan.Kernel;
import org.twinlux.gpu.vulkan.Submissions;
import org.twinlux.gpu.vulkan.Words;

/** A scenery on the device, which follows its frames and edits, and the kernels of some stages, specialised to it. */
final class Program implements AutoCloseable {
    private static final int MOST_CONSTANTS = 8;

    private final Device device;
    private final List<Stage> stages;
    private final Map<Stage, Kernel> kernels = new EnumMap<>(Stage.class);
    private @Nullable GpuScene scene;
    private @Nullable CompiledScene loaded;
    private Words arguments = new Words();

    Program(Device device, List<Stage> stages) {
        this.device = device;
        this.stages = stages;
    }

    @SuppressWarnings("ReferenceEquality") // the frames of a scene share their triangles
    void load(Scenery scenery, Arguments writer) {
        CompiledScene next = scenery.scene();
        List<Cdf> distributions = List.of(writer.setting().view().filter(), Cdf.of(new double[0]));
        if (scene != null && loaded != null && loaded.triangles() == next.triangles()) {
            if (loaded != next) {
                scene.update(next, distributions);
            }
            arguments = writer.of(scenery, scene);
        } else {
            close();
            Defines defines = layouts();
            scene = new GpuScene(device, next, distributions, defines);
            arguments = writer.of(scenery, scene);
            compile(writer.setting(), defines);
        }
        loaded = next;
    }

    Dispatch dispatch(Stage stage, int invocations, Words constants) {
        return Objects.requireNonNull(kernels.get(stage))
                .dispatch(arguments, Math.ceilDiv(invocations, Submissions.GROUP_SIZE))
                .push(constants);
    }

    private void compile(Setting setting, Defines ofScene) {
        ofScene.setAll(Samplers.defines(setting.parameters().paths().sampler())).set("SKY_BY_IMPORTANCE", false);
        ofScene.set("IN_MAP", setting.parameters().lighting().bakeEmitters() ? LightHash.KIND_AREA : 0);
        for (Stage stage : stages) {
            if (stage != Stage.REFINE || setting.parameters().caches().caches()) {
                Defines defines = stage.castsRays() ? ofScene : layouts();
                kernels.put(stage, Kernel.compile(device, "lightmap/" + Names.of(stage) + ".comp", defines.toMap()));
                // Some drivers compile a kernel only when it is first run, and that is not the method's time.
                device.run(dispatch(stage, 1, new Words().add(new int[MOST_CONSTANTS])));
            }
        }
    }

    private Defines layouts() {
        return new Defines()
                .constants("", Submissions.class)
                .constants("", Records.class)
                .constants("", LightHash.class)
                .constants("", Counters.class)
                .constants("ROUND_", Round.class)
                .constants("ATLAS_", AtlasMap.class)
                .ordinals("COUNT_", Counters.Counter.class)
                .ordinals("STORE_", Store.class)
                .set("STORES", Store.values().length)
                .set("LOOPS_MAY_BE_CUT", device.isSoftware());
    }

    @Override
    public void close() {
        kernels.values().forEach(Kernel::close);
        kernels.clear();
        if (scene != null) {
            scene.close();
            scene = null;
        }
    }
}
