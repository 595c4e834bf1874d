package org.twinlux.core.bvh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Soup;

class BvhTest {
    @Provide
    Arbitrary<Soup> soups() {
        return Soup.any();
    }

    @Property(seed = "1", tries = 150)
    void treesAreWellFormedAndHoldEveryPrimitive(@ForAll("soups") Soup soup) {
        CompiledScene scene = soup.compile();
        scene.trees().forEach(tree -> assertWellFormed(tree, Bvh.MAX_LEAF));
        assertWellFormed(scene.placementTree(), 1);
        assertThat(scene.trees().stream()
                        .flatMapToInt(tree -> Arrays.stream(tree.primitives()).distinct())
                        .sorted()
                        .toArray())
                .isEqualTo(IntStream.range(0, scene.triangles().count()).toArray());
        assertThat(Arrays.stream(scene.placementTree().primitives()).sorted().toArray())
                .isEqualTo(IntStream.range(0, scene.placements().size()).toArray());
    }

    /** Spatial splits cut triangles, and no piece may be lost. */
    @Property(seed = "2", tries = 100)
    void everyPointOfATriangleLiesInOneOfItsLeaves(@ForAll("soups") Soup soup) {
        CompiledScene scene = soup.compile();
        TriangleTable table = scene.triangles();
        Bvh tree = scene.trees().getFirst();
        SplittableRandom random = new SplittableRandom(soup.seed());
        for (int triangle : tree.primitives()) {
            for (int i = 0; i < 9; i++) {
                double u = i < 3 ? 0 : random.nextDouble();
                double v = i < 6 ? 0 : random.nextDouble() * (1 - u);
                D3 point = D3.load(table.vertices(), table.vertex(triangle, i % 3))
                        .times(1 - u - v)
                        .plus(D3.load(table.vertices(), table.vertex(triangle, (i + 1) % 3))
                                .times(u))
                        .plus(D3.load(table.vertices(), table.vertex(triangle, (i + 2) % 3))
                                .times(v));
                assertThat(reaches(tree, 0, point, triangle))
                        .as("%s of triangle %d", point, triangle)
                        .isTrue();
            }
        }
    }

    @Example
    void aLargeTreeDoesNotDependOnTheThreads() {
        Soup soup = new Soup(Soup.Kind.SMALL, 20_000, 0, 1, 3);
        try (ForkJoinPool one = new ForkJoinPool(1);
                ForkJoinPool many = new ForkJoinPool(5)) {
            Bvh serial = one.submit(soup::compile).join().trees().getFirst();
            Bvh parallel = many.submit(soup::compile).join().trees().getFirst();
            assertThat(parallel.boxes()).isEqualTo(serial.boxes());
            assertThat(parallel.links()).isEqualTo(serial.links());
            assertThat(parallel.primitives()).isEqualTo(serial.primitives());
        }
    }

    private static void assertWellFormed(Bvh tree, int maxLeaf) {
        assertThat(tree.depth()).isLessThanOrEqualTo(Bvh.MAX_DEPTH);
        assertThat(tree.nodes() == 0 ? 0 : checkedNodes(tree, 0, maxLeaf)).isEqualTo(tree.nodes());
        assertThat(tree.nodes() == 0 ? 0 : tree.count(0)).isEqualTo(tree.primitives().length);
    }

    private static int checkedNodes(Bvh tree, int node, int maxLeaf) {
        if (tree.isLeaf(node)) {
            assertThat(tree.count(node)).isBetween(1, maxLeaf);
            return 1;
        }
        int first = tree.first(node);
        int second = tree.second(node);
        assertThat(new int[] {tree.start(first), tree.start(second), tree.count(first) + tree.count(second)})
                .containsExactly(tree.start(node), tree.start(node) + tree.count(first), tree.count(node));
        assertThat(IntStream.of(6 * first, 6 * first + 3, 6 * second, 6 * second + 3)
                        .allMatch(corner -> holds(tree, node, D3.load(tree.boxes(), corner))))
                .as("node %d holds its children", node)
                .isTrue();
        return 1 + checkedNodes(tree, first, maxLeaf) + checkedNodes(tree, second, maxLeaf);
    }

    private static boolean reaches(Bvh tree, int node, D3 point, int triangle) {
        if (!holds(tree, node, point)) {
            return false;
        }
        return tree.isLeaf(node)
                ? Arrays.stream(tree.primitives(), tree.start(node), tree.start(node) + tree.count(node))
                        .anyMatch(id -> id == triangle)
                : reaches(tree, tree.first(node), point, triangle) || reaches(tree, tree.second(node), point, triangle);
    }

    private static boolean holds(Bvh tree, int node, D3 point) {
        D3 above = point.minus(D3.load(tree.boxes(), 6 * node));
        D3 below = D3.load(tree.boxes(), 6 * node + 3).minus(point);
        return above.x() >= 0 && above.y() >= 0 && above.z() >= 0 && below.x() >= 0 && below.y() >= 0 && below.z() >= 0;
    }
}
