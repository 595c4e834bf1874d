package org.twinlux.cpu.trace;

import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Placement;

/** A scene's trees in the layout of the wide kernel. All threads share it. */
public final class WideScene {
    private static SoftReference<@Nullable WideScene> last = new SoftReference<>(null);

    final CompiledScene scene;
    final WideBvh[] trees;
    final WideBvh placementTree;
    final Placement[] placements;

    /** A study starts many runs of one scene in a row, so the last layout is kept while memory allows. */
    @SuppressWarnings("ReferenceEquality") // comparing contents would cost as much as the layout
    public static synchronized WideScene of(CompiledScene scene) {
        WideScene wide = last.get();
        if (wide == null || wide.scene != scene) {
            wide = new WideScene(scene);
            last = new SoftReference<>(wide);
        }
        return wide;
    }

    private WideScene(CompiledScene scene) {
        this.scene = scene;
        trees = scene.trees().parallelStream()
                .map(tree -> WideBvh.ofTriangles(tree, scene.triangles()))
                .toArray(WideBvh[]::new);
        placementTree = WideBvh.ofPlacements(scene.placementTree());
        placements = scene.placements().toArray(Placement[]::new);
    }

    public CompiledScene compiled() {
        return scene;
    }
}
