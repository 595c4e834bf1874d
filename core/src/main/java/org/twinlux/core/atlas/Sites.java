package org.twinlux.core.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Part;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Mat3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;

/** Cuts each shape of a scene into patches once, and lists every placement of each. */
final class Sites {
    final List<Site> all = new ArrayList<>();

    /** As in {@link AtlasMap}. */
    final int[] placements;

    final int[] patches;
    final float[] corners;
    final List<String> notes = new ArrayList<>();

    private final CompiledScene scene;
    private final TriangleTable table;

    private record Cut(List<Patch> patches, Optional<String> note) {}

    Sites(CompiledScene scene) {
        this.scene = scene;
        table = scene.triangles();
        placements = new int[2 * scene.placements().size() + 2];
        patches = new int[table.count()];
        corners = new float[6 * table.count()];
        List<List<Patch>> ofTrees =
                scene.trees().stream().map(tree -> cut(triangles(tree))).toList();
        Map<Quadric, List<Patch>> ofQuadrics = new EnumMap<>(Quadric.class);
        add(-1, ofTrees.getFirst());
        for (int i = 0; i < scene.placements().size(); i++) {
            add(
                    i,
                    switch (scene.placements().get(i)) {
                        case Placement.Copy copy -> ofTrees.get(copy.tree());
                        case Placement.Exact exact -> ofQuadrics.computeIfAbsent(exact.quadric(), QuadricPatches::of);
                    });
        }
    }

    /** Into the scene's space; placement -1 is that space itself. */
    static Matrix4dc toWorld(CompiledScene scene, int placement) {
        if (placement < 0) {
            return new Matrix4d();
        }
        Affine frame = scene.placements().get(placement).frame();
        Mat3 m = frame.linear();
        return new Matrix4d()
                .set3x3(new Matrix3d(m.xx(), m.yx(), m.zx(), m.xy(), m.yy(), m.zy(), m.xz(), m.yz(), m.zz()))
                .setTranslation(Sight.vector(frame.origin()));
    }

    /** Each once, in ascending order. */
    static int[] triangles(Bvh tree) {
        BitSet held = new BitSet();
        Arrays.stream(tree.primitives()).forEach(held::set);
        return held.stream().toArray();
    }

    static Vec3 front(TriangleTable table, int triangle) {
        return table.plane(triangle).times((table.tag(triangle) & TriangleTable.TAG_CLOCKWISE) == 0 ? 1 : -1);
    }

    static int part(TriangleTable table, int triangle) {
        return table.tag(triangle) >> TriangleTable.TAG_PART_SHIFT;
    }

    /** The patches of one tree's triangles, of which each part has a consecutive run. */
    private List<Patch> cut(int[] triangles) {
        int[] starts = IntStream.rangeClosed(0, triangles.length)
                .filter(i ->
                        i == 0 || i == triangles.length || part(table, triangles[i]) != part(table, triangles[i - 1]))
                .toArray();
        List<Cut> cuts = IntStream.range(1, starts.length)
                .parallel()
                .mapToObj(i -> cutPart(Arrays.copyOfRange(triangles, starts[i - 1], starts[i])))
                .toList();
        cuts.forEach(cut -> cut.note().ifPresent(notes::add));
        List<Patch> found = cuts.stream().flatMap(cut -> cut.patches().stream()).toList();
        for (int number = 0; number < found.size(); number++) {
            Patch patch = found.get(number);
            for (int i = 0; i < patch.count(); i++) {
                patches[patch.triangles()[i]] = number;
                System.arraycopy(patch.uvs(), 6 * i, corners, 6 * patch.triangles()[i], 6);
            }
        }
        return found;
    }

    private Cut cutPart(int[] triangles) {
        int number = part(table, triangles[0]);
        Part part = scene.parts().get(number);
        float[] given = part.shape().geometry() instanceof Mesh mesh ? mesh.secondUvs() : null;
        int firstVertex = table.firstVertices().getOrDefault(number, 0);
        Optional<List<Patch>> islands = Optional.ofNullable(given)
                .flatMap(uvs -> Charter.islands(new Topology(table, triangles, uvs, firstVertex)));
        return new Cut(
                islands.orElseGet(() -> new Charter(
                                new Topology(table, triangles, null, 0),
                                scene.bounds().radius())
                        .unwrap()),
                Optional.of("unwrapped " + part.name() + " anew: its light-map UVs fold, overlap or have no area")
                        .filter(_ -> given != null && islands.isEmpty()));
    }

    private void add(int placement, List<Patch> own) {
        Placement.Exact exact =
                placement >= 0 && scene.placements().get(placement) instanceof Placement.Exact e ? e : null;
        placements[2 * placement + 2] = 2 * all.size();
        placements[2 * placement + 3] = exact == null ? -1 : AtlasMap.code(exact.quadric());
        Matrix4dc toWorld = toWorld(scene, placement);
        for (Patch patch : own) {
            int part = exact == null ? part(table, patch.triangles()[0]) : exact.part();
            all.add(new Site(placement, toWorld, patch, scene.parts().get(part)));
        }
    }
}
