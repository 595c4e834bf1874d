package org.twinlux.cpu.lightmap;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.lightmap.Setting;
import org.twinlux.core.lightmap.Store;
import org.twinlux.cpu.trace.WideScene;

/** What all threads share: a setting, its scenes as the tracer wants them, the stores and the queue. */
record Bench(Setting setting, WideScene baked, WideScene shown, List<float[]> stores, int[] queue) {
    /** It takes over whatever still fits from the bench before. */
    static Bench of(Setting setting, @Nullable Bench before) {
        CompiledScene scene = setting.baked().scene();
        WideScene baked = before == null ? WideScene.of(scene) : before.baked.moved(scene);
        WideScene shown =
                (before == null ? baked : before.shown).moved(setting.shown().scene());
        List<float[]> stores = Arrays.stream(Store.values())
                .map(store -> before != null && before.get(store).length == setting.floats(store)
                        ? before.get(store)
                        : new float[setting.floats(store)])
                .toList();
        return new Bench(setting, baked, shown, stores, before == null ? new int[setting.sites()] : before.queue);
    }

    float[] get(Store store) {
        return stores.get(store.ordinal());
    }
}
