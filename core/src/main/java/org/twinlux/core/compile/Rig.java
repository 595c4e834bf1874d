package org.twinlux.core.compile;

import java.util.List;
import java.util.function.Function;
import org.twinlux.core.bvh.Boxes;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Transform;

/** How a compiled scene's placements and lights follow its source. All the frames of a scene share one. */
public final class Rig {
    private final List<Mount> mounts;
    private final LightCompiler lights;
    private final boolean moves;

    /**
     * What a placement hangs on.
     *
     * @param toWorld from the placement's own coordinates, in any frame of the scene
     * @param placement makes it, given that map in the coordinates of rays
     */
    record Mount(Function<Scene, Transform> toWorld, Function<Affine, Placement> placement) {}

    Rig(List<Mount> mounts, LightCompiler lights, boolean moves) {
        this.mounts = List.copyOf(mounts);
        this.lights = lights;
        this.moves = moves;
    }

    /** Whether placements may lie elsewhere in another frame. */
    public boolean moves() {
        return moves;
    }

    List<Placement> placements(Scene scene, Space space) {
        return mounts.stream()
                .map(mount ->
                        mount.placement().apply(space.frame(mount.toWorld().apply(scene))))
                .toList();
    }

    LightTable lights(Scene scene, List<Placement> placements, Ball bounds) {
        return lights.table(scene, placements, bounds.crossSection());
    }

    static float[] boxes(List<Placement> placements, List<Bvh> trees) {
        float[] boxes = Boxes.empty(placements.size());
        for (int i = 0; i < placements.size(); i++) {
            float[] local = switch (placements.get(i)) {
                case Placement.Copy copy -> trees.get(copy.tree()).boxes();
                case Placement.Exact exact ->
                    new float[] {
                        -1,
                        -1,
                        exact.quadric() == Quadric.SPHERE ? -1 : 0,
                        1,
                        1,
                        exact.quadric() == Quadric.DISK ? 0 : 1
                    };
            };
            Affine frame = placements.get(i).frame();
            Vec3 center = Vec3.load(local, 0).mix(Vec3.load(local, 3), 0.5f);
            Vec3 half = frame.linear().absTimes(Vec3.load(local, 3).minus(center));
            // Rays are rounded on their way into the placement's frame.
            Vec3 padded = half.plus(
                    16 * Floats.EPSILON,
                    half.plus(frame.linear().absTimes(center))
                            .plus(frame.origin().abs()));
            frame.pointToWorld(center).minus(padded).store(boxes, 6 * i);
            frame.pointToWorld(center).plus(padded).store(boxes, 6 * i + 3);
        }
        return boxes;
    }
}
