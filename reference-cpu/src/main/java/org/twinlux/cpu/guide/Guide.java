package org.twinlux.cpu.guide;

import static org.twinlux.core.guide.GuideField.CELL_BSDF_WEIGHT;
import static org.twinlux.core.guide.GuideField.CELL_LEAST_BSDF_SHARE;
import static org.twinlux.core.guide.GuideField.CELL_LOBES;
import static org.twinlux.core.guide.GuideField.CELL_LOBE_COUNT;
import static org.twinlux.core.guide.GuideField.CELL_STRIDE;
import static org.twinlux.core.guide.GuideField.LOBE_MEAN;
import static org.twinlux.core.guide.GuideField.LOBE_STRIDE;
import static org.twinlux.core.guide.GuideField.LOBE_TRACE;
import static org.twinlux.core.guide.GuideField.LOBE_WEIGHT;
import static org.twinlux.core.guide.GuideField.MAX_LOBES;
import static org.twinlux.core.math.Floats.sqrt;
import static org.twinlux.core.path.Dimensions.BSDF_U;
import static org.twinlux.core.path.Dimensions.BSDF_V;
import static org.twinlux.core.path.Dimensions.LOBE;

import org.twinlux.core.guide.GuideField;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.path.PathEntry;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.random.SampleStream;

/** Draws a vertex's bounce from a mixture of its BSDF, which is component 0, and its cell's lobes. */
public final class Guide {
    /** A sharper reflection finds its own way better. */
    private static final float SHARPEST = 0.04f;

    /** The vertex's cell, or -1 if it is not guided. */
    int cell = -1;

    /** The component that drew the last bounce. */
    int drawn;

    final Var3 position = new Var3();

    /** Each component's part in the last density. */
    final float[] parts = new float[MAX_LOBES + 1];

    final float[] cells;
    final LobeView view;

    private final int[] nodes;
    private final float[] shares = new float[MAX_LOBES + 1];
    private final Var3 direction = new Var3();
    private int lobes;
    private float pdf;

    public Guide(GuideField field) {
        nodes = field.nodes();
        cells = field.cells();
        view = new LobeView(cells);
    }

    /** Settles the mixture of a vertex whose BSDF scatters light that arrives along {@code incoming}. */
    public void prepare(Var3 at, Bsdf bsdf, Var3 incoming) {
        boolean glossy = !bsdf.hasBase() && bsdf.kind() != PathEntry.LobeKind.DIFFUSE;
        if (bsdf.transmits() || (glossy && bsdf.roughness() < SHARPEST)) {
            cell = -1;
            return;
        }
        position.set(at.get());
        cell = find(bsdf.frame.n);
        lobes = (int) cells[CELL_STRIDE * cell + CELL_LOBE_COUNT];
        Vec3 n = bsdf.frame.n.get();
        Vec3 mirror = incoming.get().negated().reflect(n);
        float width2 = glossy ? 4 * Floats.square(bsdf.roughness()) : 0;
        float total = cells[CELL_STRIDE * cell + CELL_BSDF_WEIGHT];
        for (int k = 1; k <= lobes; k++) {
            // A lobe's weight is multiplied by pi times the BSDF's density, roughly averaged over the lobe.
            int lobe = lobeAt(cell, k);
            Vec3 span = Vec3.load(cells, lobe + LOBE_MEAN).minus(at.get());
            float inverse = 1 / sqrt(span.lengthSquared() + cells[lobe + LOBE_TRACE]);
            float size = sqrt(cells[lobe + LOBE_TRACE]) * inverse;
            float response = Floats.positive(n.dot(span) * inverse + 0.4f * size);
            if (glossy && response > 0) {
                float blurred2 = width2 + 0.5f * size * size;
                response = blurred2 / Floats.square(blurred2 + 2 - 2 * mirror.dot(span) * inverse);
            }
            shares[k] = cells[lobe + LOBE_WEIGHT] * response;
            total += shares[k];
        }
        float scale = (1 - cells[CELL_STRIDE * cell + CELL_LEAST_BSDF_SHARE]) / total;
        shares[0] = 1;
        for (int k = 1; k <= lobes; k++) {
            shares[k] *= scale;
            shares[0] -= shares[k];
        }
    }

    private int find(Var3 normal) {
        int node = normal.get().face();
        int link = nodes[2 * node];
        while (link >= 0) {
            node = (link >> 2) + (position.get().get(link & 3) < Float.intBitsToFloat(nodes[2 * node + 1]) ? 0 : 1);
            link = nodes[2 * node];
        }
        return ~link;
    }

    static int lobeAt(int cell, int component) {
        return CELL_STRIDE * cell + CELL_LOBES + LOBE_STRIDE * (component - 1);
    }

    /** The mixture's density of a direction in which the BSDF has just been evaluated or sampled. */
    public float density(Bsdf bsdf, Var3 towards) {
        if (cell < 0 || towards.get().dot(bsdf.frame.n.get()) <= 0) {
            return bsdf.pdf();
        }
        parts[0] = shares[0] * bsdf.pdf();
        float sum = parts[0];
        for (int k = 1; k <= lobes; k++) {
            parts[k] = shares[k] > 0 ? shares[k] * view.density(lobeAt(cell, k), position, towards) : 0;
            sum += parts[k];
        }
        return sum;
    }

    /** As {@link Bsdf#sample}. The BSDF keeps its own density, and {@link #pdf} is the mixture's. */
    public boolean sample(Bsdf bsdf, SampleStream random) {
        float choice = random.get(LOBE);
        float own = cell < 0 ? 1 : shares[0];
        drawn = 0;
        if (choice >= own) {
            drawn = choose(shares, choice);
            int bits = random.bits(LOBE);
            view.sample(
                    lobeAt(cell, drawn),
                    position,
                    random.get(BSDF_U),
                    random.get(BSDF_V),
                    SampleStream.unit(SampleStream.derive(bits, 0)),
                    SampleStream.unit(SampleStream.derive(bits, 1)),
                    direction);
            direction.scale(Floats.sign(direction.get().dot(bsdf.frame.n.get())));
            bsdf.impose(direction);
            pdf = density(bsdf, direction);
            bsdf.rescale(1 / pdf);
            return pdf > Float.MIN_NORMAL && bsdf.pdf() > Float.MIN_NORMAL;
        }
        if (!bsdf.sample(random.get(BSDF_U), random.get(BSDF_V), Math.min(choice / own, Floats.ALMOST_ONE))) {
            return false;
        }
        pdf = bsdf.pdf() > 0 ? density(bsdf, bsdf.direction) : 0;
        bsdf.rescale(pdf > 0 ? bsdf.pdf() / pdf : 1 / own);
        return true;
    }

    /** Of the last sample; 0 if it was specular. */
    public float pdf() {
        return pdf;
    }

    /** The component in whose part a number falls. Rounding never leads to one that has no part. */
    int choose(float[] of, float number) {
        int chosen = 0;
        float before = of[0];
        for (int k = 1; k <= lobes && number >= before; k++) {
            chosen = of[k] > 0 ? k : chosen;
            before += of[k];
        }
        return chosen;
    }
}
