package org.twinlux.core.compile;

import java.util.List;
import org.twinlux.core.bvh.Boxes;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.math.Vec3;

/** A sphere around all of a scene's geometry. */
public record Ball(Vec3 center, float radius) {
    static Ball around(List<Bvh> trees) {
        float[] box = Boxes.empty(1);
        trees.stream().filter(tree -> tree.nodes() > 0).forEach(tree -> Boxes.add(box, 0, tree.boxes(), 0));
        Vec3 low = Vec3.load(box, 0);
        Vec3 high = Vec3.load(box, 3);
        // A little wider, so that a ray from its surface starts outside everything.
        return low.isFinite()
                ? new Ball(low.mix(high, 0.5f), 0.501f * high.minus(low).length())
                : new Ball(Vec3.ZERO, 1);
    }

    public float crossSection() {
        return (float) (Math.PI * radius * radius);
    }
}
