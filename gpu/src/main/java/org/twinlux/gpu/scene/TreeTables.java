package org.twinlux.gpu.scene;

import java.util.stream.IntStream;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Quadric;
import org.twinlux.gpu.vulkan.AccelerationStructures;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Words;

/** Trees for the end of the table of nodes. Each node holds its two children's boxes. */
final class TreeTables {
    static final int NO_LINK = Integer.MIN_VALUE;
    private static final int NODE_WORDS = 16;
    private static final int NODE_LINKS = 12;
    private static final int LEAF_WORDS = 16;

    final Words nodes = new Words();
    final Words leaves = new Words();

    private final TriangleTable triangles;
    private final int firstWord;

    /** The table already holds {@code firstWord} words. */
    TreeTables(TriangleTable triangles, int firstWord) {
        this.triangles = triangles;
        this.firstWord = firstWord;
    }

    /** Returns the link to the root. */
    int addTriangles(Bvh tree) {
        return root(tree, true);
    }

    /** For ray queries: adds a tree's triangles, each once and in order. */
    AccelerationStructures.Range addLeaves(int[] sorted) {
        int first = leaves.size() / LEAF_WORDS;
        IntStream.of(sorted).forEach(triangle -> addTriangle(triangle, true));
        return new AccelerationStructures.Range(first, sorted.length);
    }

    /** Returns a root for ray queries: a node that holds a structure's address and its first leaf. */
    int addStructure(long address, int firstLeaf) {
        int root = nodes.size() / NODE_WORDS;
        nodes.add(address).add(firstLeaf).align(NODE_WORDS);
        return root;
    }

    /** Each leaf is one placement, so every frame's tree has the same size. */
    int addPlacements(Bvh tree) {
        return root(tree, false);
    }

    static Words placements(CompiledScene scene, int[] roots) {
        Words words = new Words();
        for (Placement placement : scene.placements()) {
            Layouts.add(words, placement.frame());
            switch (placement) {
                case Placement.Copy copy ->
                    words.add(-1).add(roots[copy.tree()]).add(0);
                case Placement.Exact exact ->
                    words.add(exact.quadric().ordinal()).add(exact.part()).add(exact.flipped() ? 1 : 0);
            }
        }
        return words;
    }

    /** These hold in every frame. */
    static void define(CompiledScene scene, Defines defines) {
        int quadrics = 0;
        for (Placement placement : scene.placements()) {
            quadrics |= placement instanceof Placement.Exact exact
                    ? 1 << exact.quadric().ordinal()
                    : 0;
        }
        int placementDepth = scene.rig().moves()
                ? Math.clamp(scene.placements().size() - 1, 0, Bvh.MAX_DEPTH)
                : scene.placementTree().depth();
        defines.ordinals("QUADRIC_", Quadric.class)
                .set("QUADRIC_KINDS", quadrics)
                .set("HAS_COPIES", scene.placements().stream().anyMatch(Placement.Copy.class::isInstance))
                .set(
                        "TRIANGLE_STACK",
                        stackSize(scene.trees().stream()
                                .mapToInt(Bvh::depth)
                                .max()
                                .orElse(0)))
                .set("PLACEMENT_STACK", stackSize(placementDepth));
    }

    /** Rounded up, so that similar scenes share their compiled shaders. */
    private static int stackSize(int depth) {
        return 16 * Math.ceilDiv(1 + depth, 16);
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
        return (firstWord + at) / NODE_WORDS;
    }

    private int addLeaf(Bvh tree, int node) {
        int first = leaves.size() / LEAF_WORDS;
        for (int i = 0; i < tree.count(node); i++) {
            addTriangle(tree.primitives()[tree.start(node) + i], i == tree.count(node) - 1);
        }
        return first;
    }

    private void addTriangle(int triangle, boolean endsLeaf) {
        leaves.add(corner(triangle, 0)).add(triangles.leafWord(triangle));
        leaves.add(corner(triangle, 1)).add(endsLeaf ? 1f : 0f);
        leaves.add(corner(triangle, 2)).add(0).add(triangles.plane(triangle)).add(0);
    }

    private Vec3 corner(int triangle, int corner) {
        return Vec3.load(triangles.vertices(), triangles.vertex(triangle, corner));
    }
}
