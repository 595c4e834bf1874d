package org.twinlux.cpu.guide;

import static org.twinlux.core.guide.GuideField.CELL_BSDF_WEIGHT;
import static org.twinlux.core.guide.GuideField.CELL_LEAST_BSDF_SHARE;
import static org.twinlux.core.guide.GuideField.CELL_LOBES;
import static org.twinlux.core.guide.GuideField.CELL_RADIANCE;
import static org.twinlux.core.guide.GuideField.CELL_STRIDE;
import static org.twinlux.core.guide.GuideField.LOBE_STRIDE;
import static org.twinlux.core.guide.GuideField.MAX_LOBES;
import static org.twinlux.core.path.Dimensions.BSDF_U;
import static org.twinlux.core.path.Dimensions.BSDF_V;
import static org.twinlux.core.path.Dimensions.LOBE;

import org.twinlux.core.guide.GuideField;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.path.PathEntry;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.random.SampleStream;

/** Draws a vertex's bounce from a mixture of its BSDF, which is component 0, and its cell's lobes. */
public final class Guide {
    /** A sharper reflection finds its own way better. */
    private static final float SHARPEST = 0.04f;

    /** Roulette spares a path that promises one part in this many of its pixel. */
    private static final float PATIENCE = 5;

    /** Bounds what a wrong radiance costs. */
    private static final float LEAST_SURVIVAL = 0.3f;

    /** The vertex's cell, or -1 if it is not guided. */
    int cell = -1;

    /** The component that drew the last bounce. */
    int drawn;

    /** The bounce that a lobe drew. */
    public final Var3 direction = new Var3();

    final Var3 position = new Var3();

    final float[] cells;
    final LobeView view;
    public final LightGroups lights;

    private final int[] nodes;
    private final LobePlanes planes;

    /** In proportion to these, the components draw bounces. */
    private final float[] weights = new float[LobePlanes.PLACES];

    /** Each component's weight times its last density. */
    private final float[] parts = new float[LobePlanes.PLACES];

    private final Var3 normal = new Var3();
    private float bsdfShare;
    private float bsdfChoice;
    private final float[] coordinates = new float[3];
    private float total;
    private float pdf;
    private float promise;

    public Guide(LobePlanes planes, Cdf lightPicks, boolean byTree) {
        lights = new LightGroups(lightPicks, byTree);
        this.planes = planes;
        nodes = planes.field.nodes();
        cells = planes.field.cells();
        view = new LobeView(cells);
    }

    /** Settles the mixture of a vertex whose BSDF scatters light that arrives along {@code incoming}. */
    public void prepare(Var3 at, Bsdf bsdf, Var3 incoming) {
        boolean glossy = !bsdf.hasBase() && bsdf.kind() != PathEntry.LobeKind.DIFFUSE;
        if (bsdf.transmits() || (glossy && bsdf.roughness() == 0)) {
            cell = -1;
        } else {
            float gloss = glossy ? bsdf.roughness() : 0;
            locate(at, bsdf.frame.n, gloss);
            weighLobes(incoming, gloss);
            weighBsdf();
        }
    }

    /** The three steps of {@link #prepare}, for a lobe that only reflects. {@code gloss} is its alpha, or 0 if it has a diffuse part. */
    public void locate(Var3 at, Var3 shadingNormal, float gloss) {
        position.set(at.get());
        normal.set(shadingNormal.get());
        cell = gloss > 0 && gloss < SHARPEST ? -1 : find();
    }

    public void weighLobes(Var3 incoming, float gloss) {
        if (cell >= 0) {
            direction.set(incoming.get().negated().reflect(normal.get()));
            planes.weigh(cell, position, normal, direction, 4 * Floats.square(gloss), weights);
        }
    }

    public void weighBsdf() {
        if (cell >= 0) {
            float lobes = sumOfLobes(weights);
            float least = cells[CELL_STRIDE * cell + CELL_LEAST_BSDF_SHARE];
            weights[0] = (cells[CELL_STRIDE * cell + CELL_BSDF_WEIGHT] + least * lobes) / (1 - least);
            total = weights[0] + lobes;
        }
    }

    /** Whether the vertex samples a light. If so, {@link #lights} says which. */
    public boolean picksLight(int bits) {
        return cell < 0 ? lights.keep(bits) : lights.pick(cells, CELL_STRIDE * cell + GuideField.CELL_BOOSTS, bits);
    }

    private static float sumOfLobes(float[] of) {
        float odd = 0;
        float even = 0;
        for (int k = 1; k < MAX_LOBES; k += 2) {
            odd += of[k];
            even += of[k + 1];
        }
        return odd + even;
    }

    private int find() {
        position.get().store(coordinates, 0);
        int node = normal.get().face();
        int link = nodes[2 * node];
        while (link >= 0) {
            // The difference's sign is used as a number, since a branch would be mispredicted half of the time.
            int below =
                    Float.floatToRawIntBits(coordinates[link & 3] - Float.intBitsToFloat(nodes[2 * node + 1])) >> 31;
            node = (link >> 2) + 1 + below;
            link = nodes[2 * node];
        }
        return ~link;
    }

    static int lobeAt(int cell, int component) {
        return CELL_STRIDE * cell + CELL_LOBES + LOBE_STRIDE * (component - 1);
    }

    /** The mixture's density of a direction in which the BSDF's own is given. */
    public float density(float own, Var3 towards) {
        if (cell < 0 || towards.get().dot(normal.get()) <= 0) {
            return own;
        }
        planes.densities(cell, position, towards, weights, parts);
        parts[0] = weights[0] * own;
        return (parts[0] + sumOfLobes(parts)) / total;
    }

    /** As {@link Bsdf#sample}. The BSDF keeps its own density, and {@link #pdf} is the mixture's. */
    public boolean sample(Bsdf bsdf, SampleStream random) {
        if (draws(random.bits(LOBE), random.get(BSDF_U), random.get(BSDF_V))) {
            bsdf.impose(direction);
        } else if (!bsdf.sample(random.get(BSDF_U), random.get(BSDF_V), bsdfChoice)) {
            return false;
        }
        bsdf.rescale(weigh(bsdf.pdf(), bsdf.direction));
        return drawn == 0 || (!lost() && bsdf.pdf() > Float.MIN_NORMAL);
    }

    /** Whether a lobe draws the bounce, as {@link #direction}. Otherwise the BSDF must, with {@link #bsdfChoice}. */
    public boolean draws(int bits, float u, float v) {
        float choice = SampleStream.unit(bits);
        bsdfShare = cell < 0 ? 1 : weights[0] / total;
        drawn = choice < bsdfShare ? 0 : choose(weights, choice * total);
        if (drawn == 0) {
            bsdfChoice = Math.min(choice / bsdfShare, Floats.ALMOST_ONE);
            return false;
        }
        float w = SampleStream.unit(SampleStream.derive(bits, 0));
        view.sample(lobeAt(cell, drawn), position, u, v, w, SampleStream.unit(SampleStream.derive(bits, 1)), direction);
        direction.scale(Floats.sign(direction.get().dot(normal.get())));
        return true;
    }

    public float bsdfChoice() {
        return bsdfChoice;
    }

    /** Sets {@link #pdf} for the bounce that was drawn, and returns what the BSDF's value must be multiplied by. */
    public float weigh(float own, Var3 bounce) {
        pdf = drawn > 0 || own > 0 ? density(own, bounce) : 0;
        return drawn > 0 ? 1 / pdf : pdf > 0 ? own / pdf : 1 / bsdfShare;
    }

    /** Whether rounding left a lobe's bounce with no density. */
    public boolean lost() {
        return drawn > 0 && !(pdf > Float.MIN_NORMAL);
    }

    /** The worth of a path after a bounce of this weight, given that before it: its throughput over its pixel's luminance. */
    public float worthAfter(float before, Var3 value, float eta) {
        float worth = before == 0 && cell >= 0 ? 1 / radiance() : before;
        float weight = value.get().abs().max() * Floats.square(eta);
        promise = cell < 0 ? weight : Math.max(PATIENCE * worth * radiance(), LEAST_SURVIVAL);
        return worth * weight;
    }

    /** What roulette goes by: the share of its pixel that the path is expected to find from here. */
    public float promise() {
        return promise;
    }

    float radiance() {
        return cells[CELL_STRIDE * cell + CELL_RADIANCE];
    }

    /** Of the last sample; 0 if it was specular. */
    public float pdf() {
        return pdf;
    }

    /** Puts the last sample down to a component, by its part in the density. */
    int blame(float u) {
        return choose(parts, u * pdf * total);
    }

    /** The component in whose part a number falls. Rounding never leads to one that has no part. */
    private static int choose(float[] of, float number) {
        int chosen = 0;
        float before = of[0];
        for (int k = 1; k <= MAX_LOBES && number >= before; k++) {
            chosen = of[k] > 0 ? k : chosen;
            before += of[k];
        }
        return chosen;
    }
}
