package org.twinlux.cpu.rows;

import java.util.Arrays;
import org.twinlux.core.math.Vec3;

/** One thread's scratch rows. What it hands out holds until it is {@link #clear}ed, which keeps them in the first cache. */
public final class Rows {
    /** Enough vectors to hide the cost of starting a loop. */
    public static final int LANES = 16 * Math.min(Vectors.WIDTH, 16);

    private static final int CAPACITY = 96;

    /** The lanes in use. Those beyond hold anything. */
    public int count;

    private final Row[] singles = new Row[CAPACITY];
    private final Row3[] triples = new Row3[CAPACITY / 3];
    private int usedSingles;
    private int usedTriples;

    public Rows() {
        Arrays.setAll(singles, _ -> new Row(this));
        Arrays.setAll(triples, _ -> new Row3(singles[0], singles[0], singles[0]));
    }

    public void clear() {
        usedSingles = 0;
        usedTriples = 0;
    }

    public Row next() {
        return singles[usedSingles++];
    }

    public Row3 of(Row x, Row y, Row z) {
        Row3 triple = triples[usedTriples++];
        triple.x = x;
        triple.y = y;
        triple.z = z;
        return triple;
    }

    public Row3 all(Vec3 value) {
        return of(all(value.x()), all(value.y()), all(value.z()));
    }

    public Row all(float value) {
        Row row = next();
        row.fill(value);
        return row;
    }
}
