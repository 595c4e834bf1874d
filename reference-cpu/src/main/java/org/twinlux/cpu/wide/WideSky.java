package org.twinlux.cpu.wide;

import static org.twinlux.cpu.rows.Functions.circle;
import static org.twinlux.cpu.rows.Functions.sinTurns;

import java.util.stream.Stream;
import org.twinlux.core.compile.Emitter;
import org.twinlux.core.compile.SkyGrid;
import org.twinlux.core.compile.SkyTables;
import org.twinlux.core.math.Cdf;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Warps;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;

/** A direction towards a sky map for each lane, by importance. Its radiance is left to {@link WideLights#read}. */
final class WideSky implements WideEmitters {
    private final Rows rows;
    private final Emitter.SkyMap map;
    private final int[] patchRows = new int[Rows.LANES];
    private final int[] corners = new int[Rows.LANES];
    private final Row column;
    private final Row row;

    /** The numbers that are left over from choosing each, and then the place within the patch. */
    private final Row across;

    private final Row down;
    private final Row3 texel;
    private final Row[] luminances;

    WideSky(Rows rows, Emitter.SkyMap map) {
        this.rows = rows;
        this.map = map;
        column = new Row(rows);
        row = new Row(rows);
        across = new Row(rows);
        down = new Row(rows);
        texel = new Row3(rows);
        luminances = Stream.generate(() -> new Row(rows)).limit(4).toArray(Row[]::new);
    }

    @Override
    public Row aim(Row3 from, int[] pickBits, int[] bitsU, int[] bitsV, WideLights sample) {
        SkyTables tables = map.tables();
        choose(tables, bitsU, bitsV);
        readCorners(tables.coarse());
        rows.clear();
        down.set(linear(down, luminances[0].plus(luminances[1]), luminances[2].plus(luminances[3])));
        Row left = mix(luminances[0], luminances[2], down);
        Row right = mix(luminances[1], luminances[3], down);
        across.set(linear(across, left, right));
        sample.pdf.gather(tables.rowDensities(), patchRows, 0);
        sample.pdf.set(mix(left, right, across).times(sample.pdf));
        sample.target.x.set(column.plus(across).over(rows.all(tables.coarse().width())));
        sample.target.y.set(row.plus(down).over(rows.all(tables.coarse().height() - 1)));
        rows.clear();
        Row turns = sample.target.y.times(0.5f);
        Row sin = sinTurns(turns);
        Row3 d = circle(sample.target.x.plus(0.5f / tables.radiance().width()), sin, sinTurns(turns.plus(0.25f)));
        sample.direction.set(rows.of(d.y, d.z, d.x.times(-1))
                .transformed(map.frame().linear())
                .normalized());
        sample.pdf.set(sample.pdf.over(sin.ifAbove(Floats.EPSILON, sin, rows.all(Floats.EPSILON))));
        sample.radiance.fill(1);
        sample.distant.fill(1);
        return rows.all(0);
    }

    private void choose(SkyTables tables, int[] bitsU, int[] bitsV) {
        for (int lane = 0; lane < rows.count; lane++) {
            patchRows[lane] = tables.rows().choose(bitsV[lane]);
            row.lanes[lane] = patchRows[lane];
            down.lanes[lane] = tables.rows().remainder(bitsV[lane], patchRows[lane]);
        }
        for (int lane = 0; lane < rows.count; lane++) {
            Cdf columns = tables.columns()[patchRows[lane]];
            int chosen = columns.choose(bitsU[lane]);
            column.lanes[lane] = chosen;
            across.lanes[lane] = columns.remainder(bitsU[lane], chosen);
            corners[lane] = tables.coarse().offset(chosen, patchRows[lane]);
        }
    }

    /** The upper two, then the lower. */
    private void readCorners(SkyGrid grid) {
        for (int corner = 0; corner < luminances.length; corner++) {
            rows.clear();
            texel.gather(grid.texels(), corners, grid.offset(corner % 2, corner / 2), 1);
            luminances[corner].set(texel.luminance());
        }
    }

    /** As {@link Warps#linear}. */
    private static Row linear(Row u, Row a, Row b) {
        Row denominator = a.plus(mix(a.squared(), b.squared(), u).sqrt());
        return denominator.ifAbove(0, u.times(a.plus(b)).over(denominator).atMost(Floats.ALMOST_ONE), u);
    }

    private static Row mix(Row a, Row b, Row t) {
        return a.plus(t, b.minus(a));
    }
}
