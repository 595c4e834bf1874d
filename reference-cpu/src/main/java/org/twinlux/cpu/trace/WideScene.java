package org.twinlux.cpu.trace;

import java.lang.ref.SoftReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.compile.TriangleTable;

/** A scene's trees in the layout of the wide kernel. All threads share it. */
public final class WideScene {
    private static final int MOST_FOR_PACKETS = 1 << 21;

    private static SoftReference<@Nullable WideScene> last = new SoftReference<>(null);

    final CompiledScene scene;
    final WideBvh[] trees;
    final WideBvh placementTree;
    final Placement[] placements;
    private float @Nullable [] packetTriangles;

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

    /** The triangles in world space as {@link PacketTest} reads them, or none if they would take too much memory. */
    synchronized float[] packetTriangles() {
        if (packetTriangles == null) {
            int count =
                    IntStream.of(scene.trees().getFirst().primitives()).max().orElse(-1) + 1;
            float[] packed = new float[count > MOST_FOR_PACKETS ? 0 : PacketTest.TRIANGLE_STRIDE * count];
            IntStream.range(0, packed.length / PacketTest.TRIANGLE_STRIDE).forEach(triangle -> pack(triangle, packed));
            packetTriangles = packed;
        }
        return packetTriangles;
    }

    private void pack(int triangle, float[] packed) {
        TriangleTable table = scene.triangles();
        int at = PacketTest.TRIANGLE_STRIDE * triangle;
        for (int corner = 0; corner < 3; corner++) {
            System.arraycopy(table.vertices(), table.vertex(triangle, corner), packed, at + 3 * corner, 3);
        }
        table.plane(triangle).store(packed, at + 9);
    }

    public CompiledScene compiled() {
        return scene;
    }
}
