package org.twinlux.core.compile;

import java.util.ArrayList;
import java.util.List;
import org.twinlux.core.math.Affine;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;

/**
 * Where the surfaces of one frame were in an earlier one.
 *
 * @param backwards maps from now to then: one for each placement, then one for each shape that is not instanced
 */
public record Motion(List<Affine> backwards, int placements) {
    /** Both must come from one scene by {@link CompiledScene#at}. */
    public static Motion between(CompiledScene then, CompiledScene now) {
        List<Affine> maps = new ArrayList<>();
        for (int i = 0; i < now.placements().size(); i++) {
            maps.add(backwards(
                    transform(then.placements().get(i).frame()),
                    transform(now.placements().get(i).frame())));
        }
        List<Shape> shapes = now.source().shapes();
        for (int i = 0; i < shapes.size(); i++) {
            maps.add(backwards(
                    then.space().after(then.source().shapes().get(i).toWorld()),
                    now.space().after(shapes.get(i).toWorld())));
        }
        return new Motion(List.copyOf(maps), now.placements().size());
    }

    /** The map for a hit, whose placement is -1 on a triangle in world space. */
    public Affine of(int placement, int part) {
        return backwards.get(placement >= 0 ? placement : placements + part);
    }

    /** Exactly the identity for what stands still. A mesh that is pressed flat has no way back, and counts as still. */
    private static Affine backwards(Transform then, Transform now) {
        boolean still = then.equals(now) || then.determinant() * now.determinant() == 0;
        return Space.UNMOVED.frame(still ? Transform.IDENTITY : now.inverse().then(then));
    }

    private static Transform transform(Affine frame) {
        double[] rows = new double[12];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = i % 4 < 3
                    ? frame.linear().row(i / 4).get(i % 4)
                    : frame.origin().get(i / 4);
        }
        return Transform.ofRows(rows);
    }
}
