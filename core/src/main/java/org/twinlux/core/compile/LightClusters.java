package org.twinlux.core.compile;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.bvh.Boxes;
import org.twinlux.core.compile.LightLeaves.Leaf;
import org.twinlux.core.math.Vec3;

/** Decides the shape of a {@link LightTree}, by binned splits that weigh flux, size and orientation. */
final class LightClusters {
    private static final int BINS = 12;

    /** Below this depth clusters are simply halved, which bounds the walk. */
    private static final int DEEPEST_CHOICE = 32;

    private final List<Leaf> leaves;
    private final int[] links;
    private int nodes = 1;

    private LightClusters(List<Leaf> leaves) {
        this.leaves = leaves;
        links = new int[Math.max(2 * leaves.size() - 1, 0)];
    }

    /** For each node: the first of its two adjacent children, which come after it, or the complement of its leaf. */
    static int[] links(List<Leaf> leaves) {
        LightClusters clusters = new LightClusters(leaves);
        if (!leaves.isEmpty()) {
            clusters.build(0, IntStream.range(0, leaves.size()).toArray(), 0);
        }
        return clusters.links;
    }

    private void build(int node, int[] members, int depth) {
        if (members.length == 1) {
            links[node] = ~members[0];
            return;
        }
        IntPredicate goesFirst = split(members, depth);
        int first = nodes;
        nodes += 2;
        links[node] = first;
        build(first, Arrays.stream(members).filter(goesFirst).toArray(), depth + 1);
        build(first + 1, Arrays.stream(members).filter(goesFirst.negate()).toArray(), depth + 1);
    }

    /** The members are in rising order. Distant lights part from the others at the root. */
    private IntPredicate split(int[] members, int depth) {
        IntPredicate isDistant = leaf -> bounds(leaf).isDistant();
        long distant = depth == 0 ? Arrays.stream(members).filter(isDistant).count() : 0;
        if (distant > 0 && distant < members.length) {
            return isDistant;
        }
        IntUnaryOperator bins = members.length > 2 && depth < DEEPEST_CHOICE ? bins(members) : null;
        if (bins == null) {
            return leaf -> leaf < members[members.length / 2];
        }
        int cut = cheapestCut(members, bins);
        return leaf -> bins.applyAsInt(leaf) < cut;
    }

    /** Along the axis on which the centres spread most, so the first and the last bin are in use. Null if none does. */
    private @Nullable IntUnaryOperator bins(int[] members) {
        float[] box = Boxes.empty(1);
        for (int leaf : members) {
            Vec3 center = bounds(leaf).center();
            Boxes.add(box, 0, center.x(), center.y(), center.z());
        }
        Vec3 extent = Vec3.load(box, 3).minus(Vec3.load(box, 0));
        float longest = extent.max();
        int axis = extent.x() == longest ? 0 : extent.y() == longest ? 1 : 2;
        return longest > 0
                ? leaf -> Math.min((int) ((bounds(leaf).center().get(axis) - box[axis]) / longest * BINS), BINS - 1)
                : null;
    }

    /** The first bin of the second part. Of equal cuts, such as black lights give, it takes the most central. */
    private int cheapestCut(int[] members, IntUnaryOperator binOf) {
        @Nullable LightBounds[] bins = new LightBounds[BINS];
        for (int leaf : members) {
            int bin = binOf.applyAsInt(leaf);
            bins[bin] = union(bins[bin], bounds(leaf));
        }
        double[] costs = new double[BINS];
        LightBounds before = null;
        LightBounds after = null;
        for (int cut = 1; cut < BINS; cut++) {
            before = union(before, bins[cut - 1]);
            after = union(after, bins[BINS - cut]);
            costs[cut] += before == null ? 0 : before.cost();
            costs[BINS - cut] += after == null ? 0 : after.cost();
        }
        int best = BINS / 2;
        for (int cut = 1; cut < BINS; cut++) {
            best = costs[cut] < costs[best] ? cut : best;
        }
        return best;
    }

    private static @Nullable LightBounds union(@Nullable LightBounds a, @Nullable LightBounds b) {
        return a == null ? b : b == null ? a : a.union(b);
    }

    private LightBounds bounds(int leaf) {
        return leaves.get(leaf).bounds();
    }
}
