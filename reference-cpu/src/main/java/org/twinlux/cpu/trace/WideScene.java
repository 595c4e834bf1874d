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
    public static synchronized WideScene of(CompiledScene scene) {
        WideScene known = last.get();
        WideScene wide = known == null ? new WideScene(scene, layOut(scene)) : known.moved(scene);
        last = new SoftReference<>(wide);
        return wide;
    }

    /** The layout of another frame of the scene, which shares this one's trees of triangles. */
    @SuppressWarnings("ReferenceEquality") // comparing contents would cost as much as the layout
    public WideScene moved(CompiledScene frame) {
        return frame == scene ? this : new WideScene(frame, frame.trees() == scene.trees() ? trees : layOut(frame));
    }

    private WideScene(CompiledScene scene, WideBvh[] trees) {
        this.scene = scene;
        this.trees = trees;
        placementTree = WideBvh.ofPlacements(scene.placementTree());
        placements = scene.placements().toArray(Placement[]::new);
    }

    private static WideBvh[] layOut(CompiledScene scene) {
        return scene.trees().parallelStream()
                .map(tree -> WideBvh.ofTriangles(tree, scene.triangles()))
                .toArray(WideBvh[]::new);
    }

    public CompiledScene compiled() {
        return scene;
    }
}
