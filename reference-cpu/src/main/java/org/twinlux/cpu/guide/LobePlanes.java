package org.twinlux.cpu.guide;

import static org.twinlux.core.guide.GuideField.CELL_LOBE_COUNT;
import static org.twinlux.core.guide.GuideField.CELL_STRIDE;
import static org.twinlux.core.guide.GuideField.FREEDOM;
import static org.twinlux.core.guide.GuideField.LOBE_BELOW;
import static org.twinlux.core.guide.GuideField.LOBE_DIAGONAL;
import static org.twinlux.core.guide.GuideField.LOBE_MEAN;
import static org.twinlux.core.guide.GuideField.LOBE_NORMALISER;
import static org.twinlux.core.guide.GuideField.LOBE_STRIDE;
import static org.twinlux.core.guide.GuideField.LOBE_TRACE;
import static org.twinlux.core.guide.GuideField.LOBE_WEIGHT;
import static org.twinlux.core.guide.GuideField.MAX_LOBES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.math.Var3;

/**
 * A guide's lobes with each of their numbers side by side, so that a cell's are worked on at once. All threads share it.
 * In the arrays that its methods fill, lobe k - 1 has the place k.
 */
public final class LobePlanes {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

    /** The length of those arrays. A vector may be longer than a cell's lobes, and then fills the rest with nonsense. */
    static final int PLACES = 1 + Math.max(FLOATS.length(), MAX_LOBES);

    private static final int STRIDE = LOBE_STRIDE * MAX_LOBES;

    final GuideField field;

    private final float[] planes;

    public LobePlanes(GuideField field) {
        this.field = field;
        planes = new float[STRIDE * field.cellCount() + FLOATS.length()];
        for (int cell = 0; cell < field.cellCount(); cell++) {
            for (int k = 0; k < MAX_LOBES; k++) {
                boolean present = k < field.cells()[CELL_STRIDE * cell + CELL_LOBE_COUNT];
                for (int i = 0; i < LOBE_STRIDE; i++) {
                    // An absent lobe has no weight, and a shape that divides nothing by 0.
                    planes[STRIDE * cell + MAX_LOBES * i + k] =
                            present ? field.cells()[Guide.lobeAt(cell, k + 1) + i] : i == LOBE_WEIGHT ? 0 : 1;
                }
            }
        }
    }

    /**
     * Each lobe's weight times pi times the BSDF's density, roughly averaged over the lobe.
     *
     * @param width2 the squared width of a glossy reflection about the mirror direction, or 0 for a diffuse one
     */
    void weigh(int cell, Var3 from, Var3 normal, Var3 mirror, float width2, float[] weights) {
        for (int k = 0; k < MAX_LOBES; k += FLOATS.length()) {
            int at = STRIDE * cell + k;
            FloatVector x = load(at, LOBE_MEAN).sub(from.x);
            FloatVector y = load(at, LOBE_MEAN + 1).sub(from.y);
            FloatVector z = load(at, LOBE_MEAN + 2).sub(from.z);
            FloatVector trace = load(at, LOBE_TRACE);
            FloatVector inverse = all(1).div(dot(x, y, z, x, y, z).add(trace).sqrt());
            FloatVector size = trace.sqrt().mul(inverse);
            FloatVector cos = dot(x, y, z, all(normal.x), all(normal.y), all(normal.z))
                    .mul(inverse)
                    .add(size.mul(0.4f));
            FloatVector cosMirror =
                    dot(x, y, z, all(mirror.x), all(mirror.y), all(mirror.z)).mul(inverse);
            FloatVector blurred2 = size.mul(size).mul(0.5f).add(width2);
            FloatVector off2 = blurred2.add(2).sub(cosMirror.mul(2));
            blurred2.div(off2.mul(off2))
                    .blend(cos, all(width2).compare(VectorOperators.EQ, 0))
                    .blend(0, cos.compare(VectorOperators.LE, 0))
                    .mul(load(at, LOBE_WEIGHT))
                    .intoArray(weights, k + 1);
        }
    }

    /** Each lobe's weight times its {@link LobeView#density}. */
    void densities(int cell, Var3 from, Var3 direction, float[] weights, float[] parts) {
        for (int k = 0; k < MAX_LOBES; k += FLOATS.length()) {
            int at = STRIDE * cell + k;
            FloatVector x = load(at, LOBE_MEAN).sub(from.x);
            FloatVector y = load(at, LOBE_MEAN + 1).sub(from.y);
            FloatVector mx = load(at, LOBE_DIAGONAL).mul(x);
            FloatVector my = roundY(at, x, y);
            FloatVector mz = roundZ(at, x, y, load(at, LOBE_MEAN + 2).sub(from.z));
            FloatVector ux = load(at, LOBE_DIAGONAL).mul(direction.x);
            FloatVector uy = roundY(at, all(direction.x), all(direction.y));
            FloatVector uz = roundZ(at, all(direction.x), all(direction.y), all(direction.z));
            FloatVector inverse2 = all(1).div(dot(ux, uy, uz, ux, uy, uz));
            FloatVector cx = my.mul(uz).sub(mz.mul(uy));
            FloatVector cy = mz.mul(ux).sub(mx.mul(uz));
            FloatVector cz = mx.mul(uy).sub(my.mul(ux));
            FloatVector s =
                    dot(cx, cy, cz, cx, cy, cz).mul(inverse2).mul(1f / FREEDOM).add(1);
            FloatVector along = dot(mx, my, mz, ux, uy, uz);
            FloatVector s2 = s.mul(s);
            load(at, LOBE_NORMALISER)
                    .mul(inverse2)
                    .mul(inverse2.sqrt())
                    .mul(along.mul(along).mul(inverse2).add(s))
                    .div(s2.mul(s2))
                    .mul(FloatVector.fromArray(FLOATS, weights, k + 1))
                    .intoArray(parts, k + 1);
        }
    }

    private FloatVector roundY(int at, FloatVector x, FloatVector y) {
        return load(at, LOBE_BELOW).mul(x).add(load(at, LOBE_DIAGONAL + 1).mul(y));
    }

    private FloatVector roundZ(int at, FloatVector x, FloatVector y, FloatVector z) {
        return dot(load(at, LOBE_BELOW + 1), load(at, LOBE_BELOW + 2), load(at, LOBE_DIAGONAL + 2), x, y, z);
    }

    private FloatVector load(int at, int number) {
        return FloatVector.fromArray(FLOATS, planes, at + MAX_LOBES * number);
    }

    private static FloatVector all(float value) {
        return FloatVector.broadcast(FLOATS, value);
    }

    private static FloatVector dot(
            FloatVector ax, FloatVector ay, FloatVector az, FloatVector bx, FloatVector by, FloatVector bz) {
        return ax.mul(bx).add(ay.mul(by)).add(az.mul(bz));
    }
}
