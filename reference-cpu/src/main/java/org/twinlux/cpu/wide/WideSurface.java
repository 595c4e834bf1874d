package org.twinlux.cpu.wide;

import static org.twinlux.core.math.Floats.EPSILON;

import org.twinlux.core.compile.TriangleTable;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.RayRows;

/** A {@link Surface} for each lane, on triangles in world space. */
public final class WideSurface {
    /** The caller's: each lane's triangle, and its second and third barycentric coordinates. */
    public final int[] triangles = new int[Rows.LANES];

    public final Row b1;
    public final Row b2;

    public final Row3 position;
    final int[] tags = new int[Rows.LANES];
    final Row3 normal;
    final Row offset;

    private final Rows rows;
    private final TriangleTable table;

    /** Where each corner's vertex begins, and what was last read there. */
    private final int[][] vertices = new int[3][Rows.LANES];

    private final Row3 first;
    private final Row3 second;
    private final Row3 third;

    public WideSurface(Rows rows, TriangleTable table) {
        this.rows = rows;
        this.table = table;
        position = new Row3(rows);
        normal = new Row3(rows);
        first = new Row3(rows);
        second = new Row3(rows);
        third = new Row3(rows);
        b1 = new Row(rows);
        b2 = new Row(rows);
        offset = new Row(rows);
    }

    public void move() {
        lookUp();
        gather(0);
        rows.clear();
        Row3 e1 = second.minus(first);
        Row3 e2 = third.minus(first);
        Row3 cross = e1.cross(e2);
        Row inverseArea = cross.lengthSquared().plus(Float.MIN_NORMAL).sqrt().inverse();
        drawIn(e1.lengthSquared(), e2.lengthSquared(), inverseArea);
        position.set(first.plus(e1.times(b1).plus(b2, e2)));
        normal.set(
                cross.times(flag(TriangleTable.TAG_CLOCKWISE).times(-2).plus(1).times(inverseArea)));
        offset.set(
                normal.abs().dot(e1.abs().plus(e2.abs()).plus(position.abs())).times(6 * EPSILON));
    }

    private void lookUp() {
        for (int lane = 0; lane < rows.count; lane++) {
            int triangle = triangles[lane];
            tags[lane] = table.tag(triangle);
            vertices[0][lane] = table.vertex(triangle, 0);
            vertices[1][lane] = table.vertex(triangle, 1);
            vertices[2][lane] = table.vertex(triangle, 2);
        }
    }

    private void gather(int field) {
        first.gather(table.vertices(), vertices[0], field, 1);
        second.gather(table.vertices(), vertices[1], field, 1);
        third.gather(table.vertices(), vertices[2], field, 1);
    }

    private Row flag(int bit) {
        Row result = rows.next();
        for (int lane = 0; lane < rows.count; lane++) {
            result.lanes[lane] = tags[lane] & bit;
        }
        return result;
    }

    private void drawIn(Row firstEdge2, Row secondEdge2, Row inverseArea) {
        Row size = firstEdge2.ifBelow(secondEdge2, secondEdge2, firstEdge2).sqrt();
        Row margin = first.abs()
                .sum()
                .plus(size.times(2))
                .times(4 * EPSILON)
                .times(size)
                .times(inverseArea)
                .atMost(Surface.WIDEST_MARGIN);
        Row pull = b1.ifBelow(
                margin,
                margin,
                b2.ifBelow(margin, margin, margin.where(b1.plus(b2).minus(margin.from(1)))));
        if (pull.anyAbove(0)) {
            b1.set(b1.plus(pull.times(b1.times(3).from(1))));
            b2.set(b2.plus(pull.times(b2.times(3).from(1))));
        }
    }

    /** A scratch value. */
    Row3 shadingNormal() {
        Row smooth = flag(TriangleTable.TAG_SMOOTH);
        if (!smooth.anyAbove(0)) {
            return normal;
        }
        gather(TriangleTable.VERTEX_NORMAL);
        Row3 mean = first.times(b1.from(1).minus(b2)).plus(b1, second).plus(b2, third);
        return mean.normalized().where(mean.lengthSquared().plus(-1e-12f).where(smooth), normal);
    }

    /** Starts rays here, whose directions are set already. */
    public void spawn(RayRows rays) {
        rays.origin.set(position.plus(offset.times(normal.dot(rays.direction).sign()), normal));
        System.arraycopy(triangles, 0, rays.fromTriangle, 0, rows.count);
    }
}
