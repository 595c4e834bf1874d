package org.twinlux.cpu.wide;

import static org.twinlux.core.path.Dimensions.BSDF_U;
import static org.twinlux.core.path.Dimensions.BSDF_V;
import static org.twinlux.core.path.Dimensions.LOBE;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.random.SampleRows;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.RowFrame;
import org.twinlux.cpu.rows.Rows;

/** A {@link Bsdf} for each lane, all of one kind of finish. */
public final class WideBsdf {
    /** The caller's: where each ray came along. */
    public final Row3 incoming;

    /** Turned to the viewer. */
    public final RowFrame frame;

    /** Where the ray did not meet the back of a one-sided material. */
    public final Row scatters;

    /** f |cos| and the density of the last direction. Unless that is {@link #above}, the value means nothing. */
    public final Row3 value;

    public final Row pdf;

    /** The numbers that {@link #sample} uses. */
    final Row u;

    final Row v;
    final Row choice;

    private final Rows rows;
    private final Finishes finishes;
    private final WidePaint textures;
    private final int[] entries = new int[Rows.LANES];
    private final WideLobe[] lobes;
    private final Row3 color;
    private final Row3 wo;
    private final Row3 wi;
    private WideLobe lobe;

    public WideBsdf(Rows rows, CompiledScene scene, Finishes finishes) {
        this.rows = rows;
        this.finishes = finishes;
        textures = new WidePaint(rows, scene, finishes);
        incoming = new Row3(rows);
        frame = new RowFrame(rows);
        scatters = new Row(rows);
        value = new Row3(rows);
        pdf = new Row(rows);
        u = new Row(rows);
        v = new Row(rows);
        choice = new Row(rows);
        color = new Row3(rows);
        wo = new Row3(rows);
        wi = new Row3(rows);
        lobes = Stream.of(Finishes.Kind.values())
                .map(kind -> WideLobe.of(kind, rows, color))
                .toArray(WideLobe[]::new);
        lobe = lobes[0];
    }

    public void prepare(WideSurface surface, int kind, SampleRows random) {
        lobe = lobes[kind];
        paint(surface);
        rows.clear();
        frame.set(surface.shadingNormal());
        rows.clear();
        Row facing = frame.n().dot(incoming).times(-1);
        frame.n().set(frame.n().times(facing.sign()));
        scatters.gather(finishes.table, entries, Finishes.TWO_SIDED);
        scatters.set(facing.ifBelow(rows.all(0), scatters, rows.all(1)));
        u.set(random.get(BSDF_U));
        v.set(random.get(BSDF_V));
        if (lobe instanceof WidePlastic) {
            choice.set(random.get(LOBE));
        }
        if (!(lobe instanceof WideDiffuse)) {
            wo.set(frame.toLocal(incoming.negated()));
            wo.z.set(wo.z.plus(Bsdf.GRAZING));
            lobe.prepare(finishes, entries, wo);
        }
    }

    private void paint(WideSurface surface) {
        for (int lane = 0; lane < rows.count; lane++) {
            entries[lane] = Finishes.STRIDE * (surface.tags[lane] >> TriangleTable.TAG_PART_SHIFT);
        }
        color.gather(finishes.table, entries, Finishes.COLOR, 1);
        textures.paint(surface, color);
    }

    float gloss(int lane) {
        return lobe.gloss(lane);
    }

    /** Sets {@link #value} to the albedo. */
    public void albedo() {
        value.set(color);
        lobe.toAlbedo(value);
    }

    public void evaluate(Row3 towardsLight) {
        rows.clear();
        wi.set(frame.toLocal(towardsLight));
        evaluateLobe();
    }

    /** Draws a direction and evaluates it. Where a guide has drawn one, that is taken instead. */
    public void sample(Row3 direction, @Nullable WideGuide guide) {
        rows.clear();
        wi.set(lobe.sample(wo, u, v, choice));
        rows.clear();
        Row3 world = frame.toWorld(wi);
        direction.set(world.times(world.lengthSquared().times(0.5f).from(1.5f)));
        if (guide != null) {
            wi.set(frame.toLocal(guide.direction).where(guide.drew, wi));
            direction.set(guide.direction.where(guide.drew, direction));
        }
        evaluateLobe();
    }

    private void evaluateLobe() {
        lobe.evaluate(wo, wi, value, pdf);
        pdf.set(pdf.where(wi.z));
    }

    /** Where the last direction lies above the horizon. */
    public Row above() {
        return wi.z;
    }
}
