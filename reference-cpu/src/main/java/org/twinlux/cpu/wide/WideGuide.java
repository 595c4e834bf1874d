package org.twinlux.cpu.wide;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.twinlux.core.math.Var3;
import org.twinlux.cpu.guide.Guide;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;

/** A {@link Guide} for each lane. Each already works on all of its lobes at once, so the lanes take turns. */
public final class WideGuide {
    /** Where a lobe drew the bounce, and its direction. */
    public final Row drew;

    final Row3 direction;

    /** What the chance of each lane's light was multiplied by, or 0 where none is sampled. */
    public final Row boost;

    private final Rows rows;
    private final Guide[] guides;
    private final Var3 position = new Var3();
    private final Var3 normal = new Var3();
    private final Var3 towards = new Var3();
    private final Var3 weight = new Var3();

    public WideGuide(Rows rows, Supplier<Guide> guides) {
        this.rows = rows;
        this.guides = Stream.generate(guides).limit(Rows.LANES).toArray(Guide[]::new);
        drew = new Row(rows);
        direction = new Row3(rows);
        boost = new Row(rows);
    }

    /** Chooses each lane's component and group of lights, and changes the numbers by which the rest is chosen. */
    public void prepare(WideSurface surface, WideBsdf bsdf, int[] lobeBits, int[] picks) {
        // Each step has a loop of its own, so that the processor overlaps one lane's long waits with the next lane's
        // work.
        for (int lane = 0; lane < rows.count; lane++) {
            position.set(surface.position.get(lane));
            normal.set(bsdf.frame.n().get(lane));
            guides[lane].locate(position, normal, bsdf.gloss(lane));
        }
        for (int lane = 0; lane < rows.count; lane++) {
            towards.set(bsdf.incoming.get(lane));
            guides[lane].weighLobes(towards, bsdf.gloss(lane));
        }
        for (int lane = 0; lane < rows.count; lane++) {
            guides[lane].weighBsdf();
        }
        for (int lane = 0; lane < rows.count; lane++) {
            choose(lane, bsdf, lobeBits[lane], picks);
        }
    }

    private void choose(int lane, WideBsdf bsdf, int lobeBits, int[] picks) {
        Guide guide = guides[lane];
        drew.lanes[lane] = guide.draws(lobeBits, bsdf.u.lanes[lane], bsdf.v.lanes[lane]) ? 1 : 0;
        direction.set(lane, guide.direction.get());
        bsdf.choice.lanes[lane] = guide.bsdfChoice();
        boost.lanes[lane] = guide.picksLight(picks[lane]) ? guide.lights.boost() : 0;
        picks[lane] = guide.lights.bits();
    }

    /** Turns the BSDF's densities into the mixture's, where a condition holds. */
    public void mix(Row pdf, Row3 directions, Row condition) {
        for (int lane = 0; lane < rows.count; lane++) {
            if (condition.lanes[lane] > 0) {
                towards.set(directions.get(lane));
                pdf.lanes[lane] = guides[lane].density(pdf.lanes[lane], towards);
            }
        }
    }

    /** Likewise for the bounces, whose weights and worths it brings up to date. It ends a path whose bounce is lost. */
    public void weigh(WideBsdf bsdf, Row3 directions, Row worth, Row promise, Row alive) {
        for (int lane = 0; lane < rows.count; lane++) {
            if (alive.lanes[lane] > 0) {
                Guide guide = guides[lane];
                towards.set(directions.get(lane));
                weight.set(bsdf.value.get(lane).times(guide.weigh(bsdf.pdf.lanes[lane], towards)));
                bsdf.value.set(lane, weight.get());
                bsdf.pdf.lanes[lane] = guide.pdf();
                worth.lanes[lane] = guide.worthAfter(worth.lanes[lane], weight, 1);
                promise.lanes[lane] = guide.promise();
                alive.lanes[lane] = guide.lost() ? 0 : 1;
            }
        }
    }
}
