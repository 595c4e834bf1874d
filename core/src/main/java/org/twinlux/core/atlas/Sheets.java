package org.twinlux.core.atlas;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Quadric;

/** Lists the sides that have their share of texels as plain triangles in the scene's space, quadrics included. */
public final class Sheets {
    /** {@code onlyCopy} says that the other side can scatter light too, but is hidden and so is not listed. */
    public record Side(int placement, int part, boolean back, boolean onlyCopy) {}

    /** The normal points to the side; {@code texel} is the position in the atlas. */
    public record Corner(Vec3 position, Vec3 normal, Vector2d uv, Vector2d texel) {}

    /** A corner in its own frame, with the normal of the front and its place in the patch's unit square. */
    private record Local(Vec3 position, Vec3 normal, Vector2d uv, float u, float v) {}

    private final Map<Side, List<Corner>> sheets = new LinkedHashMap<>();
    private final CompiledScene scene;
    private final AtlasMap map;

    private Sheets(CompiledScene scene, AtlasMap map) {
        this.scene = scene;
        this.map = map;
    }

    /** Three corners a triangle, counter-clockwise when seen from their side. */
    public static Map<Side, List<Corner>> of(CompiledScene scene, AtlasMap map) {
        Sheets all = new Sheets(scene, map);
        all.addTree(-1, 0);
        for (int i = 0; i < scene.placements().size(); i++) {
            switch (scene.placements().get(i)) {
                case Placement.Copy copy -> all.addTree(i, copy.tree());
                case Placement.Exact exact -> all.addQuadric(i, exact);
            }
        }
        return all.sheets;
    }

    private void addTree(int placement, int tree) {
        TriangleTable table = scene.triangles();
        Matrix4dc toWorld = Sites.toWorld(scene, placement);
        for (int triangle : Sites.triangles(scene.trees().get(tree))) {
            int tag = table.tag(triangle);
            Vec3 front = Sites.front(table, triangle);
            List<Local> corners = new ArrayList<>();
            for (int k = 0; k < 3; k++) {
                int at = table.vertex(triangle, k);
                float[] vertices = table.vertices();
                corners.add(new Local(
                        Vec3.load(vertices, at),
                        (tag & TriangleTable.TAG_SMOOTH) == 0
                                ? front
                                : Vec3.load(vertices, at + TriangleTable.VERTEX_NORMAL),
                        (tag & TriangleTable.TAG_HAS_UV) == 0
                                ? new Vector2d(k == 1 ? 1 : 0, k == 2 ? 1 : 0)
                                : new Vector2d(
                                        vertices[at + TriangleTable.VERTEX_UV],
                                        vertices[at + TriangleTable.VERTEX_UV + 1]),
                        map.corners()[6 * triangle + 2 * k],
                        map.corners()[6 * triangle + 2 * k + 1]));
            }
            add(placement, toWorld, Sites.part(table, triangle), map.patches()[triangle], front, corners);
        }
    }

    private void addQuadric(int placement, Placement.Exact exact) {
        Matrix4dc toWorld = Sites.toWorld(scene, placement);
        for (Patch patch : QuadricPatches.of(exact.quadric())) {
            for (int i = 0; i < patch.count(); i++) {
                Vector3d middle = patch.point(i, 1 / 3.0, 1 / 3.0);
                List<Local> corners = new ArrayList<>();
                for (int k = 0; k < 3; k++) {
                    Vec3 p = Vec3.load(patch.points(), 9 * i + 3 * k);
                    Vec3 outward = switch (exact.quadric()) {
                        case SPHERE -> p;
                        case DISK -> new Vec3(0, 0, 1);
                        case CYLINDER -> new Vec3(p.x(), p.y(), 0);
                    };
                    corners.add(new Local(
                            p,
                            outward.times(exact.flipped() ? -1 : 1),
                            uv(exact.quadric(), p, middle),
                            patch.uvs()[6 * i + 2 * k],
                            patch.uvs()[6 * i + 2 * k + 1]));
                }
                add(
                        placement,
                        toWorld,
                        exact.part(),
                        patch.face(),
                        corners.getFirst().normal(),
                        corners);
            }
        }
    }

    /** The texture coordinates of {@link Quadric}, on the same turn as those of a point nearby. */
    private static Vector2d uv(Quadric quadric, Vec3 p, Vector3d nearby) {
        double radius = Math.hypot(p.x(), p.y());
        double near = Math.atan2(-nearby.y, -nearby.x) / (2 * Math.PI) + 0.5;
        double turns = radius < 1e-6 ? near : Math.atan2(p.y(), p.x()) / (2 * Math.PI);
        turns += Math.rint(near - turns);
        return switch (quadric) {
            case SPHERE -> new Vector2d(turns, Math.atan2(radius, p.z()) / Math.PI);
            case DISK -> new Vector2d(radius, turns);
            case CYLINDER -> new Vector2d(turns, p.z());
        };
    }

    private void add(int placement, Matrix4dc toWorld, int part, int patch, Vec3 front, List<Local> corners) {
        Vec3 origin = corners.getFirst().position();
        Vector3d cross = Sight.vector(corners.get(1).position().minus(origin))
                .cross(Sight.vector(corners.get(2).position().minus(origin)));
        boolean clockwise = cross.dot(Sight.vector(front)) * toWorld.determinant3x3() < 0;
        for (int side = 0; side < 2; side++) {
            int chart = map.placements()[2 * placement + 2] + 2 * patch + side;
            if (map.kinds()[chart] == AtlasMap.FULL) {
                boolean back = side == 1;
                Side key = new Side(placement, part, back, map.kinds()[chart ^ 1] == AtlasMap.HIDDEN);
                List<Corner> sheet = sheets.computeIfAbsent(key, _ -> new ArrayList<>());
                (clockwise == back ? corners : corners.reversed()).forEach(c -> sheet.add(place(c, toWorld, chart)));
            }
        }
    }

    private Corner place(Local corner, Matrix4dc toWorld, int chart) {
        Vector3d p = toWorld.transformPosition(Sight.vector(corner.position()));
        Vector3d n = Sight.normalToWorld(toWorld, Sight.vector(corner.normal())).mul(chart % 2 == 0 ? 1 : -1);
        Var3 texel = new Var3();
        texel.set(corner.u(), corner.v(), 0);
        map.toTexels(chart, texel);
        return new Corner(Vec3.of(p.x, p.y, p.z), Vec3.of(n.x, n.y, n.z), corner.uv(), new Vector2d(texel.x, texel.y));
    }
}
