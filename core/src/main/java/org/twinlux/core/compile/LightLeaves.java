package org.twinlux.core.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.core.compile.LightBounds.Cone;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Quadric;

/** Bounds the leaves of a {@link LightTree}: a light each, or a run of a mesh's triangles. */
record LightLeaves(TriangleTable triangles, List<Placement> placements, double crossSection) {
    /** Runs grow so that meshes make about this many leaves at most. */
    private static final int MOST_RUNS = 1 << 16;

    private static final float NO_RANGE = Float.POSITIVE_INFINITY;

    /** {@code run} counts within the light. */
    record Leaf(int light, int run, LightBounds bounds) {}

    /** At least 2, so that a quad stays whole and its samples stratified. */
    static int runLength(List<Emitter> emitters) {
        int triangles = emitters.stream()
                .mapToInt(light -> light instanceof Emitter.MeshArea mesh
                        ? mesh.triangles().size()
                        : 0)
                .sum();
        return Math.max(2, Math.ceilDiv(triangles, MOST_RUNS));
    }

    /** In the order of the lights. Black ones are kept, so that every frame has the same leaves. */
    List<Leaf> of(List<Emitter> emitters, double[] powers, int runLength) {
        List<Leaf> leaves = new ArrayList<>();
        for (int light = 0; light < powers.length; light++) {
            List<LightBounds> runs = bounds(emitters.get(light), powers[light], runLength);
            for (int run = 0; run < runs.size(); run++) {
                leaves.add(new Leaf(light, run, runs.get(run)));
            }
        }
        return leaves;
    }

    private List<LightBounds> bounds(Emitter light, double flux, int runLength) {
        return switch (light) {
            case Emitter.MeshArea mesh ->
                IntStream.range(0, Math.ceilDiv(mesh.triangles().size(), runLength))
                        .mapToObj(run -> run(mesh, flux, run * runLength, runLength))
                        .toList();
            case Emitter.QuadricArea area -> List.of(quadric((Placement.Exact) placements.get(area.placement()), flux));
            case Emitter.Point point ->
                List.of(LightBounds.of(point.position(), Vec3.ZERO, flux, Cone.ALL, point.range()));
            case Emitter.Spot spot ->
                List.of(LightBounds.of(spot.frame().origin(), Vec3.ZERO, flux, beam(spot), spot.range()));
            case Emitter.Directional sun ->
                List.of(LightBounds.distant(flux / crossSection, Cone.surface(sun.towardsLight())));
            case Emitter.ConstantSky _, Emitter.SkyMap _ ->
                List.of(LightBounds.distant(flux / (4 * crossSection), Cone.ALL));
        };
    }

    private LightBounds run(Emitter.MeshArea mesh, double flux, int first, int length) {
        return IntStream.range(first, Math.min(first + length, mesh.triangles().size()))
                .mapToObj(i -> triangle(
                        mesh, mesh.firstTriangle() + i, flux * mesh.triangles().probability(i)))
                .reduce(LightBounds::union)
                .orElseThrow();
    }

    private LightBounds triangle(Emitter.MeshArea mesh, int triangle, double flux) {
        Affine frame = mesh.placement() < 0
                ? Space.UNMOVED_FRAME
                : placements.get(mesh.placement()).frame();
        float side = (triangles.tag(triangle) & TriangleTable.TAG_CLOCKWISE) != 0 ? -1 : 1;
        Cone cone = Cone.surface(frame.normalToWorld(triangles.plane(triangle).times(side)));
        LightBounds corners = IntStream.range(0, 3)
                .mapToObj(corner -> Vec3.load(triangles.vertices(), triangles.vertex(triangle, corner)))
                .map(corner -> LightBounds.of(frame.pointToWorld(corner), Vec3.ZERO, 1, Cone.ALL, NO_RANGE))
                .reduce(LightBounds::union)
                .orElseThrow();
        // A triangle's points scatter a quarter as much as its corners.
        return new LightBounds(
                corners.low(), corners.high(), corners.centroid(), corners.variance() / 4, flux, cone, NO_RANGE);
    }

    private static LightBounds quadric(Placement.Exact exact, double flux) {
        Affine frame = exact.frame();
        float halfHeight = switch (exact.quadric()) {
            case SPHERE -> 1;
            case DISK -> 0;
            case CYLINDER -> 0.5f;
        };
        Vec3 center = new Vec3(0, 0, exact.quadric() == Quadric.CYLINDER ? halfHeight : 0);
        Cone cone = exact.quadric() == Quadric.DISK
                ? Cone.surface(frame.normalToWorld(new Vec3(0, 0, exact.flipped() ? -1 : 1)))
                : Cone.ALL;
        return LightBounds.of(
                frame.pointToWorld(center), frame.linear().absTimes(new Vec3(1, 1, halfHeight)), flux, cone, NO_RANGE);
    }

    /** A frame that scales unevenly bends the beam, which is then not bounded at all. */
    private static Cone beam(Emitter.Spot spot) {
        Vec3 axis = spot.frame().vectorToWorld(new Vec3(0, 0, 1));
        double squares = IntStream.range(0, 3)
                .mapToDouble(row -> spot.frame().linear().row(row).lengthSquared())
                .sum();
        // The mean of the squared singular values equals their geometric mean only if all are equal.
        double unevenness =
                squares / 3 / StrictMath.pow(Math.abs(spot.frame().linear().determinant()), 2.0 / 3) - 1;
        double spread = spot.cutoffAngle() + 4 * Cone.MARGIN;
        return unevenness < 1e-6 && spread < Math.PI ? new Cone(axis.normalized(), spread, 0) : Cone.ALL;
    }
}
