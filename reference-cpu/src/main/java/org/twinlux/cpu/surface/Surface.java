package org.twinlux.cpu.surface;

import static org.twinlux.core.compile.TriangleTable.VERTEX_NORMAL;
import static org.twinlux.core.compile.TriangleTable.VERTEX_UV;
import static org.twinlux.core.math.Floats.EPSILON;
import static org.twinlux.core.math.Floats.PI;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Part;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Frame;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Quadric;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;

/** A variable point on a surface of the scene. */
public final class Surface {
    /** In barycentric coordinates. */
    public static final float WIDEST_MARGIN = 0x1p-6f;

    public final Var3 position = new Var3();

    /** The geometric normal, towards the front. */
    public final Var3 normal = new Var3();

    public final Var3 shadingNormal = new Var3();

    /** Set only if the part is oriented. */
    public final Var3 dpdu = new Var3();

    public final Var3 dpdv = new Var3();

    /** Reads at this point's UV, which is set only if the part is textured. */
    public final TextureReader textures = new TextureReader();

    /** How far along the normal the rounding of this point, and of a ray test against its surface, can reach. */
    public float offset;

    /** On a quadric: the length of its normal under the inverse transpose, which scales its area. */
    public float stretch;

    private final TriangleTable table;
    private final Part[] parts;
    private final Placement[] placements;
    private final Frame basis = new Frame();
    private int part;
    private int triangle;
    private int placement;

    public Surface(CompiledScene scene) {
        table = scene.triangles();
        parts = scene.parts().toArray(Part[]::new);
        placements = scene.placements().toArray(Placement[]::new);
    }

    public int partIndex() {
        return part;
    }

    /** -1 on a quadric. */
    public int triangle() {
        return triangle;
    }

    public Part part() {
        return parts[part];
    }

    public void moveTo(Hit hit) {
        if (hit.triangle < 0) {
            moveToQuadric(hit.placement, hit.local);
        } else {
            moveToTriangle(hit.triangle, hit.local.x, hit.local.y);
            if (hit.placement >= 0) {
                place(hit.placement);
            }
        }
    }

    /** Starts a ray here, on the side that {@code direction} points to. */
    public void spawn(Var3 direction, Ray ray) {
        ray.origin.set(position.get().plus(Math.copySign(offset, normal.get().dot(direction.get())), normal.get()));
        ray.direction.set(direction.get());
        ray.tMax = Float.POSITIVE_INFINITY;
        ray.fromTriangle = triangle;
        ray.fromPlacement = placement;
    }

    /** The frame in which the part's material is defined. */
    public void shadingFrame(Frame frame) {
        if (part().oriented()) {
            frame.set(shadingNormal.get(), dpdu.get());
        } else {
            frame.set(shadingNormal.get());
        }
    }

    public void moveToTriangle(int index, float second, float third) {
        triangle = index;
        placement = -1;
        int tag = table.tag(index);
        part = tag >> TriangleTable.TAG_PART_SHIFT;
        float[] vertices = table.vertices();
        int a = table.vertex(index, 0);
        int b = table.vertex(index, 1);
        int c = table.vertex(index, 2);
        Vec3 corner = Vec3.load(vertices, a);
        Vec3 e1 = Vec3.load(vertices, b).minus(corner);
        Vec3 e2 = Vec3.load(vertices, c).minus(corner);
        Vec3 cross = e1.cross(e2);
        float inverseArea = 1 / Floats.sqrt(cross.lengthSquared() + Float.MIN_NORMAL);
        float b1 = second;
        float b2 = third;
        // A point within rounding of an edge could lie behind the next wall, so it is drawn in.
        if (isNearEdge(b1, b2, WIDEST_MARGIN)) {
            float size = Floats.sqrt(Math.max(e1.lengthSquared(), e2.lengthSquared()));
            float margin = Math.min(4 * EPSILON * (corner.abs().sum() + 2 * size) * size * inverseArea, WIDEST_MARGIN);
            if (isNearEdge(b1, b2, margin)) {
                b1 += margin * (1 - 3 * b1);
                b2 += margin * (1 - 3 * b2);
            }
        }
        position.set(corner.plus(e1.times(b1).plus(b2, e2)));
        normal.set(cross.times((1 - 2 * (tag & TriangleTable.TAG_CLOCKWISE)) * inverseArea));
        offset = 6
                * EPSILON
                * normal.get()
                        .abs()
                        .dot(e1.abs().plus(e2.abs()).plus(position.get().abs()));

        shadingNormal.set(normal.get());
        if ((tag & TriangleTable.TAG_SMOOTH) != 0) {
            Vec3 mean = Vec3.load(vertices, a + VERTEX_NORMAL)
                    .times(1 - b1 - b2)
                    .plus(b1, Vec3.load(vertices, b + VERTEX_NORMAL))
                    .plus(b2, Vec3.load(vertices, c + VERTEX_NORMAL));
            if (mean.lengthSquared() > 1e-12f) {
                shadingNormal.set(mean.normalized());
            }
        }
        if (part().textured() || part().oriented()) {
            findUv(index, b1, b2);
            if (part().oriented()) {
                dpdu.set(e1);
                dpdv.set(e2);
                orient(a + VERTEX_UV, b + VERTEX_UV, c + VERTEX_UV);
            }
            int extras = TriangleTable.VERTEX_STRIDE * part().extras();
            if (extras > 0) {
                textures.vertexColor.fill(0);
                textures.secondUv.fill(0);
                addExtras(a + extras, 1 - b1 - b2);
                addExtras(b + extras, b1);
                addExtras(c + extras, b2);
            }
        }
    }

    private static boolean isNearEdge(float b1, float b2, float margin) {
        return b1 < margin || b2 < margin || b1 + b2 > 1 - margin;
    }

    private void addExtras(int at, float weight) {
        float[] values = table.vertices();
        textures.vertexColor.add(Vec3.load(values, at).times(weight));
        textures.secondUv.add(
                new Vec3(values[at + VERTEX_UV], values[at + VERTEX_UV + 1], values[at + 3]).times(weight));
    }

    /** Moves only the reader of textures. */
    public void findUv(int index, float b1, float b2) {
        float[] uv = table.vertices();
        int a = table.vertex(index, 0) + VERTEX_UV;
        int b = table.vertex(index, 1) + VERTEX_UV;
        int c = table.vertex(index, 2) + VERTEX_UV;
        boolean hasUv = (table.tag(index) & TriangleTable.TAG_HAS_UV) != 0;
        textures.u = hasUv ? uv[a] + b1 * (uv[b] - uv[a]) + b2 * (uv[c] - uv[a]) : b1;
        textures.v = hasUv ? uv[a + 1] + b1 * (uv[b + 1] - uv[a + 1]) + b2 * (uv[c + 1] - uv[a + 1]) : b2;
    }

    /** Turns the triangle's edges into dp/du and dp/dv. */
    private void orient(int a, int b, int c) {
        float[] uv = table.vertices();
        float du1 = uv[b] - uv[a];
        float dv1 = uv[b + 1] - uv[a + 1];
        float du2 = uv[c] - uv[a];
        float dv2 = uv[c + 1] - uv[a + 1];
        float determinant = du1 * dv2 - dv1 * du2;
        if (Math.abs(determinant) > 1e-20f) {
            Vec3 e1 = dpdu.get().times(1 / determinant);
            Vec3 e2 = dpdv.get().times(1 / determinant);
            dpdu.set(e1.times(dv2).plus(-dv1, e2));
            dpdv.set(e2.times(du1).plus(-du2, e1));
        } else {
            basis.set(normal.get());
            dpdu.set(basis.s.get());
            dpdv.set(basis.t.get());
        }
    }

    /** {@code local} is in the quadric's own frame, and is put back on its surface. */
    public void moveToQuadric(int index, Var3 local) {
        Placement.Exact exact = (Placement.Exact) placements[index];
        triangle = -1;
        part = exact.part();
        switch (exact.quadric()) {
            case SPHERE -> {
                position.set(local.get().normalized());
                normal.set(position.get());
            }
            case DISK -> {
                position.set(local.get());
                normal.set(0, 0, 1);
            }
            case CYLINDER -> {
                normal.set(new Vec3(local.x, local.y, 0).normalized());
                position.set(normal.x, normal.y, local.z);
            }
        }
        offset = exact.quadric() == Quadric.DISK ? 0 : 8 * EPSILON;
        normal.scale(exact.flipped() ? -1 : 1);
        shadingNormal.set(normal.get());
        if (part().textured() || part().oriented()) {
            mapQuadric(exact.quadric());
        }
        place(index);
    }

    private void mapQuadric(Quadric quadric) {
        Vec3 p = position.get();
        float radius = Floats.sqrt(p.x() * p.x() + p.y() * p.y());
        float turns = (float) Math.atan2(p.y(), p.x()) / (2 * PI);
        turns -= Floats.floor(turns);
        float cos = radius > 0 ? p.x() / radius : 1;
        float sin = radius > 0 ? p.y() / radius : 0;
        textures.u = turns;
        dpdu.set(-2 * PI * p.y(), 2 * PI * p.x(), 0);
        switch (quadric) {
            case SPHERE -> {
                textures.v = (float) Math.atan2(radius, p.z()) / PI;
                dpdv.set(PI * p.z() * cos, PI * p.z() * sin, -PI * radius);
            }
            case DISK -> {
                textures.u = radius;
                textures.v = turns;
                dpdu.set(cos, sin, 0);
                dpdv.set(-sin, cos, 0);
            }
            case CYLINDER -> {
                textures.v = p.z();
                dpdv.set(0, 0, 1);
            }
        }
    }

    /** Takes the point from a placement's frame to the world, adding the rounding of the way out and of a ray's way in. */
    public void place(int index) {
        placement = index;
        Affine frame = placements[index].frame();
        Vec3 outward = frame.linear().absTimes(position.get());
        float inward = normal.get().abs().dot(frame.inverse().absTimes(outward));
        Vec3 worldNormal = frame.normalToWorld(normal.get());
        stretch = worldNormal.length();
        position.set(frame.pointToWorld(position.get()));
        normal.set(worldNormal.times(1 / stretch));
        offset = (offset + 6 * EPSILON * inward) / stretch
                + 4
                        * EPSILON
                        * normal.get().abs().dot(outward.plus(position.get().abs()))
                + Float.MIN_NORMAL / EPSILON;
        shadingNormal.set(frame.normalToWorld(shadingNormal.get()).normalized());
        if (part().oriented()) {
            dpdu.set(frame.vectorToWorld(dpdu.get()));
            dpdv.set(frame.vectorToWorld(dpdv.get()));
        }
    }
}
