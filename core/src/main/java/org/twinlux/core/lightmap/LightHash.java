package org.twinlux.core.lightmap;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Emitter;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;

/**
 * Which lights can reach a point: those of list 0, which have no range, and those of the list of its cell in an unbounded
 * grid. Cells share lists by a hash, which only adds lights that give nothing. Lists are sorted, so a sum over them does
 * not depend on the table's size.
 *
 * @param lists where each of the {@code size + 1} lists begins in this same array and where the last ends, then the lists
 * @param kinds by light, one of the bits below; 0 if it is black
 * @param extents four floats a light: its centre, and for an area light its samples at distance 1
 */
public record LightHash(int size, float cellsPerUnit, int[] lists, int[] kinds, float[] extents) {
    public static final int KIND_SUN = 1;
    public static final int KIND_POINT = 2;
    public static final int KIND_AREA = 4;
    public static final int KIND_SKY = 8;
    public static final int KINDS_SAMPLED = KIND_SUN | KIND_POINT | KIND_AREA;

    public static final int PRIME_X = 73_856_093;
    public static final int PRIME_Y = 19_349_663;
    public static final int PRIME_Z = 83_492_791;

    /** A light whose range is more cells than this is queried everywhere. */
    private static final int WIDEST_REACH = 48;

    static LightHash of(CompiledScene scene, LightmapParameters.Lighting p) {
        List<Emitter> emitters = scene.lights().emitters();
        int[] kinds = new int[emitters.size()];
        float[] extents = new float[4 * kinds.length];
        for (int light = 0; light < kinds.length; light++) {
            double power = scene.lights().powers()[light];
            kinds[light] = power > 0 ? kind(emitters.get(light)) : 0;
            center(scene, emitters.get(light)).store(extents, 4 * light);
            if (power > 0 && emitters.get(light) instanceof Emitter.Area area) {
                double surface = power / (Math.PI * area.radiance().mean().luminance());
                extents[4 * light + 3] = (float) (p.areaSamples() * surface / (2 * Math.PI));
            }
        }
        double[] ranges = emitters.stream().mapToDouble(LightHash::range).toArray();
        double meanBound =
                2 * Arrays.stream(ranges).filter(Double::isFinite).average().orElse(1);
        int size = p.lightHash() && Arrays.stream(ranges).anyMatch(Double::isFinite) ? p.hashSize() : 1;
        return new LightHash(size, (float) (p.hashDivisor() / meanBound), new int[0], kinds, extents).filled(ranges);
    }

    /** The kinds of all the lights that shine. */
    public int present() {
        return Arrays.stream(kinds).reduce(0, (a, b) -> a | b);
    }

    public int listAt(Var3 point) {
        return listOf(cell(point.x), cell(point.y), cell(point.z));
    }

    private int cell(float coordinate) {
        return (int) Floats.floor(coordinate * cellsPerUnit);
    }

    private int listOf(int x, int y, int z) {
        return 1 + Integer.remainderUnsigned((PRIME_X * x) ^ (PRIME_Y * y) ^ (PRIME_Z * z), size);
    }

    /** A counting sort. Each list is filled from its end, so the lights go in from the last. */
    private LightHash filled(double[] ranges) {
        int[][] listsByLight = new int[kinds.length][];
        int[] ends = new int[size + 2];
        boolean[] taken = new boolean[size + 1];
        for (int light = 0; light < kinds.length; light++) {
            int[] own = (kinds[light] & KINDS_SAMPLED) != 0 ? listsOf(light, ranges[light], taken) : new int[0];
            for (int list : own) {
                ends[list]++;
                taken[list] = false;
            }
            listsByLight[light] = own;
        }
        int end = ends.length;
        for (int list = 0; list < ends.length; list++) {
            end += ends[list];
            ends[list] = end;
        }
        int[] table = Arrays.copyOf(ends, end);
        for (int light = kinds.length - 1; light >= 0; light--) {
            for (int list : listsByLight[light]) {
                table[--table[list]] = light;
            }
        }
        return new LightHash(size, cellsPerUnit, table, kinds, extents);
    }

    /** Each once: {@code taken} notes those that are found. */
    private int[] listsOf(int light, double range, boolean[] taken) {
        Vec3 center = Vec3.load(extents, 4 * light).times(cellsPerUnit);
        // In cells, and wide enough for the rounding of a point's cell.
        float reach = (float) (range * cellsPerUnit) * 1.001f
                + 8 * Floats.EPSILON * center.abs().max();
        if (!(reach < WIDEST_REACH)) {
            return new int[] {0};
        }
        if (size == 1) {
            return new int[] {1};
        }
        IntStream.Builder touched = IntStream.builder();
        for (int z = (int) Math.floor(center.z() - reach); z <= center.z() + reach; z++) {
            for (int y = (int) Math.floor(center.y() - reach); y <= center.y() + reach; y++) {
                for (int x = (int) Math.floor(center.x() - reach); x <= center.x() + reach; x++) {
                    int list = listOf(x, y, z);
                    if (new Vec3(gap(center.x(), x), gap(center.y(), y), gap(center.z(), z)).length() <= reach
                            && !taken[list]) {
                        taken[list] = true;
                        touched.add(list);
                    }
                }
            }
        }
        return touched.build().toArray();
    }

    private static float gap(float coordinate, int cell) {
        return Floats.positive(Math.abs(coordinate - cell - 0.5f) - 0.5f);
    }

    private static int kind(Emitter emitter) {
        if (emitter.isDistant()) {
            return emitter.isDelta() ? KIND_SUN : KIND_SKY;
        }
        return emitter.isDelta() ? KIND_POINT : KIND_AREA;
    }

    private static double range(Emitter emitter) {
        return switch (emitter) {
            case Emitter.Point point -> point.range();
            case Emitter.Spot spot -> spot.range();
            default -> Double.POSITIVE_INFINITY;
        };
    }

    private static Vec3 center(CompiledScene scene, Emitter emitter) {
        return switch (emitter) {
            case Emitter.Point point -> point.position();
            case Emitter.Spot spot -> spot.frame().origin();
            case Emitter.QuadricArea quadric ->
                scene.placements().get(quadric.placement()).frame().origin();
            case Emitter.MeshArea mesh -> {
                Vec3 local = centroid(scene.triangles(), mesh);
                yield mesh.placement() < 0
                        ? local
                        : scene.placements().get(mesh.placement()).frame().pointToWorld(local);
            }
            default -> Vec3.ZERO;
        };
    }

    private static Vec3 centroid(TriangleTable table, Emitter.MeshArea mesh) {
        Vec3 sum = Vec3.ZERO;
        for (int i = 0; i < 3 * mesh.triangles().size(); i++) {
            Vec3 corner = Vec3.load(table.vertices(), table.vertex(mesh.firstTriangle() + i / 3, i % 3));
            sum = sum.plus(mesh.triangles().probability(i / 3) / 3, corner);
        }
        return sum;
    }
}
