package org.twinlux.cpu.trace;

import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;

/** A {@link Ray} and its {@link Hit} for each lane. They leave triangles in world space, or nothing. */
public final class RayRows {
    public final Row3 origin;
    public final Row3 direction;

    /** 0 where there is no ray. */
    public final Row tMax;

    public final int[] fromTriangle = new int[Rows.LANES];
    public final Row t;
    public final Row3 local;
    public final int[] triangle = new int[Rows.LANES];
    public final int[] placement = new int[Rows.LANES];

    public RayRows(Rows rows) {
        origin = new Row3(rows);
        direction = new Row3(rows);
        tMax = new Row(rows);
        t = new Row(rows);
        local = new Row3(rows);
    }

    public void get(int lane, Ray ray) {
        ray.origin.set(origin.get(lane));
        ray.direction.set(direction.get(lane));
        ray.tMax = tMax.lanes[lane];
        ray.fromTriangle = fromTriangle[lane];
        ray.fromPlacement = -1;
    }

    void get(int lane, Hit hit) {
        hit.t = t.lanes[lane];
        hit.local.set(local.get(lane));
        hit.triangle = triangle[lane];
        hit.placement = placement[lane];
    }

    void set(int lane, Hit hit) {
        t.lanes[lane] = hit.t;
        local.set(lane, hit.local.get());
        triangle[lane] = hit.triangle;
        placement[lane] = hit.placement;
    }
}
