package org.twinlux.gpu.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Vec3;
import org.twinlux.gpu.vulkan.AccelerationStructures;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/**
 * A scene's trees of triangles as the driver builds them. Not every driver is watertight, so each gets the triangles a
 * little enlarged, and the shader has the last word.
 */
final class QueryTrees implements AutoCloseable {
    /** How far an edge moves out, as a share of the tree's greatest coordinate. */
    private static final float MARGIN = 0x1p-17f;

    final int[] roots;

    private final AccelerationStructures structures;

    /** Adds the leaves and the roots to the tables. */
    QueryTrees(Device device, CompiledScene scene, TreeTables tables) {
        Words corners = new Words();
        List<AccelerationStructures.Range> ranges = new ArrayList<>();
        for (Bvh tree : scene.trees()) {
            if (tree.nodes() > 0) {
                int[] triangles =
                        IntStream.of(tree.primitives()).sorted().distinct().toArray();
                float reach = Math.max(
                        Vec3.load(tree.boxes(), 0).abs().max(),
                        Vec3.load(tree.boxes(), 3).abs().max());
                IntStream.of(triangles)
                        .forEach(triangle -> addEnlarged(corners, scene.triangles(), triangle, MARGIN * reach));
                ranges.add(tables.addLeaves(triangles));
            }
        }
        structures = AccelerationStructures.of(device, corners, ranges);
        roots = new int[scene.trees().size()];
        for (int tree = 0, range = 0; tree < roots.length; tree++) {
            roots[tree] = scene.trees().get(tree).nodes() == 0
                    ? TreeTables.NO_LINK
                    : tables.addStructure(
                            structures.address(range), ranges.get(range++).first());
        }
    }

    /** Scales about the centre of the inscribed circle. A sliver at most doubles, or its tips would shoot far out. */
    private static void addEnlarged(Words corners, TriangleTable table, int triangle, float margin) {
        Vec3 a = Vec3.load(table.vertices(), table.vertex(triangle, 0));
        Vec3 b = Vec3.load(table.vertices(), table.vertex(triangle, 1));
        Vec3 c = Vec3.load(table.vertices(), table.vertex(triangle, 2));
        Vec3 ab = b.minus(a);
        Vec3 ac = c.minus(a);
        float perimeter = ab.length() + ac.length() + c.minus(b).length();
        Vec3 centre = a.plus(ac.length() / perimeter, ab).plus(ab.length() / perimeter, ac);
        float growth = Math.min(margin * perimeter / ab.cross(ac).length(), 1);
        for (Vec3 corner : List.of(a, b, c)) {
            corners.add(corner.plus(growth, corner.minus(centre)));
        }
    }

    @Override
    public void close() {
        structures.close();
    }
}
