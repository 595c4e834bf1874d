package org.twinlux.gpu.scene;

import java.util.List;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Quadric;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Words;

/** Both levels of trees, with each node holding its two children's boxes, and the placements. */
final class TreeTables {
    private static final int NO_LINK = Integer.MIN_VALUE;
    private static final int NODE_WORDS = 16;
    private static final int NODE_LINKS = 12;
    private static final int LEAF_WORDS = 16;

    final Words nodes = new Words();
    final Words leaves = new Words();
    final Words placements = new Words();
    final int triangleRoot;
    final int placementRoot;

    private final TriangleTable triangles;

    TreeTables(CompiledScene scene, Defines defines) {
        triangles = scene.triangles();
        int[] roots = scene.trees().stream().mapToInt(tree -> root(tree, true)).toArray();
        triangleRoot = roots[0];
        placementRoot = root(scene.placementTree(), false);
        int quadrics = 0;
        for (Placement placement : scene.placements()) {
            Layouts.add(placements, placement.frame());
            switch (placement) {
                case Placement.Copy copy ->
                    placements.add(-1).add(roots[copy.tree()]).add(0);
                case Placement.Exact exact -> {
                    placements.add(exact.quadric().ordinal()).add(exact.part()).add(exact.flipped() ? 1 : 0);
                    quadrics |= 1 << exact.quadric().ordinal();
                }
            }
        }
        defines.ordinals("QUADRIC_", Quadric.class)
                .set("QUADRIC_KINDS", quadrics)
                .set("HAS_COPIES", scene.placements().stream().anyMatch(Placement.Copy.class::isInstance))
                .set("TRIANGLE_STACK", stackSize(scene.trees()))
                .set("PLACEMENT_STACK", stackSize(List.of(scene.placementTree())));
    }

    /** Rounded up, so that similar scenes share their compiled shaders. */
    private static int stackSize(List<Bvh> trees) {
        return 16 * Math.ceilDiv(1 + trees.stream().mapToInt(Bvh::depth).max().orElse(0), 16);
    }

    private int root(Bvh tree, boolean ofTriangles) {
        return tree.nodes() == 0 ? NO_LINK : link(tree, 0, ofTriangles);
    }

    private int link(Bvh tree, int node, boolean ofTriangles) {
        if (tree.isLeaf(node)) {
            return ~(ofTriangles ? addLeaf(tree, node) : tree.primitives()[tree.start(node)]);
        }
        int at = nodes.size();
        for (int child : new int[] {tree.first(node), tree.second(node)}) {
            nodes.add(Vec3.load(tree.boxes(), 6 * child)).add(Vec3.load(tree.boxes(), 6 * child + 3));
        }
        nodes.align(NODE_WORDS);
        nodes.set(at + NODE_LINKS, link(tree, tree.first(node), ofTriangles));
        nodes.set(at + NODE_LINKS + 1, link(tree, tree.second(node), ofTriangles));
        return at / NODE_WORDS;
    }

    private int addLeaf(Bvh tree, int node) {
        int first = leaves.size() / LEAF_WORDS;
        for (int i = 0; i < tree.count(node); i++) {
            int triangle = tree.primitives()[tree.start(node) + i];
            leaves.add(corner(triangle, 0)).add(triangles.leafWord(triangle));
            leaves.add(corner(triangle, 1)).add(i == tree.count(node) - 1 ? 1f : 0f);
            leaves.add(corner(triangle, 2))
                    .add(0)
                    .add(triangles.plane(triangle))
                    .add(0);
        }
        return first;
    }

    private Vec3 corner(int triangle, int corner) {
        return Vec3.load(triangles.vertices(), triangles.vertex(triangle, corner));
    }
}
