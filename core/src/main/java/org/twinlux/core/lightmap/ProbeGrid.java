package org.twinlux.core.lightmap;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Space;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;

/** Where the probes of the irradiance volume lie: probe (k countY + j) countX + i is at first + spacing (i, j, k). */
public record ProbeGrid(Vec3 first, float spacing, int countX, int countY, int countZ) {
    /** The volume takes in this many frames of an animation, evenly spaced. */
    private static final int FRAMES = 9;

    /** The centres of cubes that cover the scene, or no probes if there are to be 0 along its longest side. */
    public static ProbeGrid around(CompiledScene scene, int alongLongest) {
        int last = scene.source().animation().frames() - 1;
        List<Bvh> trees = Stream.concat(
                        Stream.of(scene.trees().getFirst()),
                        IntStream.range(0, FRAMES)
                                .mapToObj(i -> scene.at(i * last / (FRAMES - 1)).placementTree()))
                .filter(tree -> tree.nodes() > 0)
                .toList();
        if (alongLongest == 0 || trees.isEmpty()) {
            return new ProbeGrid(Vec3.ZERO, 1, 0, 0, 0);
        }
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Bvh tree : trees) {
            float[] box = tree.boxes();
            low.min(new Vector3d(box[0], box[1], box[2]));
            high.max(new Vector3d(box[3], box[4], box[5]));
        }
        Vec3 extent = Vec3.of(high.x - low.x, high.y - low.y, high.z - low.z);
        float spacing = extent.max() / alongLongest;
        // With at least two, no probe lies in a floor that is all there is along its axis.
        int[] counts = IntStream.range(0, 3)
                .map(axis -> Math.max(2, Math.round(extent.get(axis) / spacing)))
                .toArray();
        Vec3 middle = Vec3.of(low.x, low.y, low.z).plus(0.5f, extent);
        Vec3 steps = new Vec3(counts[0] - 1, counts[1] - 1, counts[2] - 1);
        return new ProbeGrid(middle.plus(-spacing / 2, steps), spacing, counts[0], counts[1], counts[2]);
    }

    public int count() {
        return countX * countY * countZ;
    }

    public void position(int probe, Var3 position) {
        int row = probe / countX;
        int layer = row / countY;
        position.set(first.plus(spacing, new Vec3(probe % countX, row % countY, layer)));
    }

    /** The same probes, in other coordinates. */
    ProbeGrid moved(Space from, Space to) {
        return new ProbeGrid(first.plus(to.point(from.origin())), spacing, countX, countY, countZ);
    }
}
