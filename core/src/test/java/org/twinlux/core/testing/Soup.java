package org.twinlux.core.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;

/** A recipe for awkward geometry: triangles in the world, the same again in instances, and quadrics. */
public record Soup(Kind kind, int triangles, int placements, double scale, long seed) {
    public enum Kind {
        SMALL,
        LARGE,
        SLIVERS,
        DUPLICATES,
        COINCIDENT_CENTRES,
        /** In the planes of a grid, with corners on it. */
        AXIS_ALIGNED,
        /** Each smaller and nearer the origin than the last, which makes a deep tree. */
        SHRINKING
    }

    public static Arbitrary<Soup> any() {
        return Combinators.combine(
                        Arbitraries.of(Kind.class),
                        Arbitraries.integers().between(1, 300),
                        Arbitraries.of(0, 4, 12),
                        Arbitraries.of(1.0, 1e-3, 1e3),
                        Arbitraries.longs())
                .as(Soup::new);
    }

    public CompiledScene compile() {
        SplittableRandom random = new SplittableRandom(seed);
        Shape shape = Shape.of("soup", mesh(random), Stage.at(0, 0, 0, scale), Palette.BLACK);
        Instance.Group group = new Instance.Group(List.of(shape));
        Stage stage = new Stage().add(shape);
        Transform place = Transform.IDENTITY;
        for (int i = 0; i < placements; i++) {
            // The third four lie exactly on one another's places.
            place = i > 8 || (i < 4 && kind == Kind.AXIS_ALIGNED) ? place : anyPlace(random, scale);
            if (i % 4 == 0) {
                stage.add(new Instance(group, place)).add(new Instance(group, place));
            } else {
                stage.add(
                        Quadric.values()[i % 4 - 1],
                        Stage.at(0, 0, 0, scale / 2).then(place),
                        Palette.BLACK);
            }
        }
        return stage.compile();
    }

    /** Squashes, perhaps mirrors, turns, and moves by up to {@code reach}. */
    static Transform anyPlace(SplittableRandom random, double reach) {
        D3 axis = D3.onSphere(random);
        D3 shift = point(random).times(reach);
        return Transform.scale(random.nextDouble(0.2, 1), random.nextDouble(0.2, 1), random.nextBoolean() ? 1 : -1)
                .then(Transform.rotate(axis.x(), axis.y(), axis.z(), random.nextDouble(360)))
                .then(Transform.translate(shift.x(), shift.y(), shift.z()));
    }

    static D3 point(SplittableRandom random) {
        return new D3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
    }

    private Mesh mesh(SplittableRandom random) {
        List<D3> corners = new ArrayList<>();
        for (int i = 0; i < triangles; i++) {
            D3 a = point(random);
            D3 b = point(random);
            D3 c = point(random);
            double size = Math.pow(0.5, i % 24);
            int copied = 3 * random.nextInt(Math.max(1, Math.min(i, 5)));
            corners.addAll(
                    switch (kind) {
                        case SMALL -> List.of(a, a.plus(b.times(0.1)), a.plus(c.times(0.1)));
                        case LARGE -> List.of(a, b, c);
                        case SLIVERS -> List.of(a, b, a.plus(b).times(0.5).plus(c.times(Math.pow(10, -1 - i % 7))));
                        case DUPLICATES -> i < 5 ? List.of(a, b, c) : List.copyOf(corners.subList(copied, copied + 3));
                        case COINCIDENT_CENTRES -> List.of(a, a.times(-1), a.times(c));
                        case AXIS_ALIGNED ->
                            List.of(
                                    onGrid(a),
                                    onGrid(a).plus(step(i)),
                                    onGrid(a).plus(step(i + 1)));
                        case SHRINKING ->
                            List.of(
                                    a.plus(D3.all(2)).times(size),
                                    b.plus(D3.all(2)).times(size),
                                    c.times(size));
                    });
        }
        return meshOf(corners, IntStream.range(0, corners.size()).toArray());
    }

    public static Mesh meshOf(List<D3> corners, int... indices) {
        float[] positions = new float[3 * corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            corners.get(i).rounded().store(positions, 3 * i);
        }
        return new Mesh(positions, null, null, indices, true);
    }

    static D3 step(int axis) {
        return new D3(axis % 3 == 0 ? 0.5 : 0, axis % 3 == 1 ? 0.5 : 0, axis % 3 == 2 ? 0.5 : 0);
    }

    private static D3 onGrid(D3 p) {
        return new D3(Math.rint(2 * p.x()), Math.rint(2 * p.y()), Math.rint(2 * p.z())).times(0.5);
    }

    /** A closed unit sphere of smooth-shaded triangles that face outwards. */
    public static Mesh globe(int rings, int sectors) {
        List<D3> corners = new ArrayList<>(List.of(D3.UP, D3.UP.times(-1)));
        for (int i = 0; i < rings * sectors; i++) {
            int ring = i / sectors;
            corners.add(D3.polar(Math.PI * (ring + 1) / (rings + 1), 2 * Math.PI * (i % sectors) / sectors));
        }
        int[] indices = IntStream.range(0, rings * sectors)
                .flatMap(i -> {
                    int here = 2 + i;
                    int next = here - i % sectors + (i + 1) % sectors;
                    boolean last = i >= (rings - 1) * sectors;
                    return IntStream.of(
                            here, next, i < sectors ? 0 : next - sectors, next, here, last ? 1 : here + sectors);
                })
                .toArray();
        return new Mesh(meshOf(corners).positions(), null, null, indices, false);
    }
}
