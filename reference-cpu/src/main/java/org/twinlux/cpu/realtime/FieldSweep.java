package org.twinlux.cpu.realtime;

import org.twinlux.core.realtime.Sheet;

/** One axis of an exact Euclidean distance transform: each voxel takes the nearest seed that its row knows of. */
final class FieldSweep extends Worker {
    private final int[] nearest;
    private final int side;
    private final int stride;
    private final int source;
    private final int target;

    FieldSweep(Scope scope, int axis) {
        nearest = scope.sheets().words(Sheet.NEAREST);
        side = scope.parameters().tiers().fieldSide();
        stride = axis == 0 ? 1 : axis == 1 ? side : side * side;
        source = (axis & 1) * scope.frame().plan().voxels();
        target = scope.frame().plan().voxels() - source;
    }

    @Override
    void work(int voxel) {
        int first = source + voxel - voxel / stride % side * stride;
        int best = -1;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < side; i++) {
            int seed = nearest[first + i * stride];
            int squared = seed < 0 ? Integer.MAX_VALUE : squaredDistance(seed, voxel);
            if (squared < least) {
                least = squared;
                best = seed;
            }
        }
        nearest[target + voxel] = best;
    }

    private int squaredDistance(int a, int b) {
        int x = a % side - b % side;
        int y = a / side % side - b / side % side;
        int z = a / side / side - b / side / side;
        return x * x + y * y + z * z;
    }
}
