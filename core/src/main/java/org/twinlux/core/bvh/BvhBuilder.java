package org.twinlux.core.bvh;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.bvh.Bins.Split;
import org.twinlux.core.math.Floats;

/** Builds trees from the top by the surface area heuristic, in parallel. The result does not depend on the threads. */
public final class BvhBuilder {
    /** The cost of visiting a node, in primitive tests. */
    private static final float NODE_COST = 1;

    /** Spatial splits are tried where an object split's sides overlap by this share of the root's area. */
    private static final float OVERLAP = 1e-5f;

    /** They must also overlap by this share of their parent's area: below it, the search seldom finds a better cut. */
    private static final float LOCAL_OVERLAP = 0.1f;

    private static final int FORK_COUNT = 4096;

    private final @Nullable SpatialSplits spatial;
    private final int maxLeaf;
    private final float minOverlap;

    private sealed interface Node {
        int nodes();

        int references();
    }

    private record Leaf(float[] box, int[] ids) implements Node {
        @Override
        public int nodes() {
            return 1;
        }

        @Override
        public int references() {
            return ids.length;
        }
    }

    private record Branch(Node first, Node second, int nodes, int references) implements Node {}

    private BvhBuilder(References all, @Nullable SpatialSplits spatial, int maxLeaf) {
        this.spatial = spatial;
        this.maxLeaf = maxLeaf;
        minOverlap = OVERLAP * Boxes.halfArea(all.bounds(), 0);
    }

    /** A tree over the triangles from {@code start} up to {@code end}. */
    public static Bvh over(Triangles triangles, int start, int end) {
        float[] boxes = Boxes.empty(end - start);
        for (int triangle = start; triangle < end; triangle++) {
            triangles.addBounds(triangle, boxes, triangle - start);
        }
        References all = new References(boxes, IntStream.range(start, end).toArray(), 0, end - start);
        return new BvhBuilder(all, new SpatialSplits(triangles), Bvh.MAX_LEAF).build(all);
    }

    /** A tree with one box in each leaf. */
    public static Bvh over(float[] boxes) {
        int count = boxes.length / 6;
        References all = new References(boxes.clone(), IntStream.range(0, count).toArray(), 0, count);
        return new BvhBuilder(all, null, 1).build(all);
    }

    private Bvh build(References all) {
        if (all.count() == 0) {
            return new Bvh(new float[0], new int[0], new int[0]);
        }
        Node root = build(all, 0, all.count() / 2 + 64, new Bins());
        Bvh tree = new Bvh(new float[6 * root.nodes()], new int[3 * root.nodes()], new int[root.references()]);
        flatten(root, tree, 0, 0);
        return tree;
    }

    /** {@code spare} is how many more references spatial splits may make. */
    private Node build(References references, int depth, int spare, Bins bins) {
        List<References> sides = references.count() == 1 ? List.of() : divide(references, depth, spare, bins);
        if (sides.isEmpty()) {
            return leaf(references);
        }
        References below = sides.get(0);
        References above = sides.get(1);
        int total = below.count() + above.count();
        int left = spare - (total - references.count());
        // A few large triangles need more cuts than their number suggests, so half is shared evenly.
        int spareBelow = (int) (left * (0.25 + 0.5 * below.count() / total));
        Node first;
        Node second;
        if (Math.min(below.count(), above.count()) > FORK_COUNT) {
            ForkJoinTask<Node> task = ForkJoinTask.adapt(() -> build(above, depth + 1, left - spareBelow, new Bins()))
                    .fork();
            first = build(below, depth + 1, spareBelow, bins);
            second = task.join();
        } else {
            first = build(below, depth + 1, spareBelow, bins);
            second = build(above, depth + 1, left - spareBelow, bins);
        }
        return new Branch(first, second, 1 + first.nodes() + second.nodes(), first.references() + second.references());
    }

    /** The two sides, or none if a leaf is cheaper. */
    private List<References> divide(References references, int depth, int spare, Bins bins) {
        int count = references.count();
        float[] bounds = references.bounds();
        boolean mustHalve = depth + (32 - Integer.numberOfLeadingZeros(count)) >= Bvh.MAX_DEPTH;
        Split object = mustHalve ? null : ObjectSplits.find(references, bounds, bins);
        float leafCost = count <= maxLeaf ? (count - NODE_COST) * Boxes.halfArea(bounds, 0) : Float.POSITIVE_INFINITY;
        if (object == null) {
            return count <= maxLeaf ? List.of() : ObjectSplits.at(references, references.start() + count / 2);
        }
        if (spatial != null
                && spare > 0
                && overlap(object) > Math.max(minOverlap, LOCAL_OVERLAP * Boxes.halfArea(bounds, 0))) {
            Split cut = spatial.find(references, bounds, bins);
            if (cut != null
                    && cut.cost() < Math.min(object.cost(), leafCost)
                    && cut.countBelow() + cut.countAbove() - count <= spare) {
                List<References> sides = spatial.apply(references, cut);
                if (sides.get(0).count() > 0 && sides.get(1).count() > 0) {
                    return sides;
                }
            }
        }
        return count <= maxLeaf && leafCost <= object.cost() ? List.of() : ObjectSplits.apply(references, object);
    }

    private static float overlap(Split split) {
        float[] sides = split.sides().clone();
        Boxes.clip(sides, 0, sides, 1);
        return Boxes.halfArea(sides, 0);
    }

    private Leaf leaf(References references) {
        int[] ids = Arrays.copyOfRange(references.ids(), references.start(), references.end());
        float slack = 0;
        float[] box = Boxes.empty(1);
        for (int i = references.start(); i < references.end(); i++) {
            Boxes.add(box, 0, references.boxes(), i);
            slack = spatial == null
                    ? 0
                    : Math.max(slack, spatial.triangles().slack(references.ids()[i]));
        }
        for (int i = 0; i < 6; i++) {
            box[i] += (i < 3 ? -1 : 1) * (slack + 3 * Floats.EPSILON * Math.abs(box[i]));
        }
        return new Leaf(box, ids);
    }

    private static void flatten(Node node, Bvh tree, int index, int start) {
        tree.links()[3 * index + 1] = start;
        tree.links()[3 * index + 2] = start + node.references();
        switch (node) {
            case Leaf(float[] box, int[] ids) -> {
                Boxes.copy(tree.boxes(), index, box, 0);
                System.arraycopy(ids, 0, tree.primitives(), start, ids.length);
            }
            case Branch branch -> {
                int second = index + 1 + branch.first().nodes();
                tree.links()[3 * index] = second;
                flatten(branch.first(), tree, index + 1, start);
                flatten(branch.second(), tree, second, start + branch.first().references());
                Boxes.copy(tree.boxes(), index, tree.boxes(), index + 1);
                Boxes.add(tree.boxes(), index, tree.boxes(), second);
            }
        }
    }
}
