package org.twinlux.core.atlas;

import static java.lang.Math.PI;
import static java.lang.Math.cos;
import static java.lang.Math.sin;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.twinlux.core.atlas.Unwrapped.stage;
import static org.twinlux.core.testing.Palette.diffuse;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Transform;

/** How meshes are cut and flattened. */
class ChartsTest {
    /** Every triangle has its own three vertices, as in many files. */
    static Mesh surface(int columns, int rows, BiFunction<Double, Double, Vec3> point) {
        int[] corners = {0, 1, 2, 3, 2, 1};
        return soup(
                null,
                IntStream.range(0, 6 * columns * rows)
                        .mapToObj(i -> point.apply(
                                (double) (i / 6 % columns + corners[i % 6] % 2) / columns,
                                (double) (i / 6 / columns + corners[i % 6] / 2) / rows))
                        .toArray(Vec3[]::new));
    }

    private static Mesh soup(float @Nullable [] secondUvs, Vec3... corners) {
        float[] positions = new float[3 * corners.length];
        IntStream.range(0, corners.length).forEach(i -> corners[i].store(positions, 3 * i));
        return new Mesh(
                positions,
                null,
                null,
                secondUvs,
                null,
                IntStream.range(0, corners.length).toArray(),
                true);
    }

    private static Unwrapped unwrap(Mesh mesh, int texels) {
        return Unwrapped.of(stage().add(mesh, Transform.IDENTITY, diffuse(0.5)), texels);
    }

    static Stream<Named<Mesh>> curved() {
        return Stream.of(
                Named.of("torus", surface(32, 16, (u, v) -> {
                    double radius = 1 + 0.4 * cos(2 * PI * (v % 1));
                    return Vec3.of(
                            radius * cos(2 * PI * (u % 1)),
                            radius * sin(2 * PI * (u % 1)),
                            0.4 * sin(2 * PI * (v % 1)));
                })),
                Named.of(
                        "ramp of two turns",
                        surface(
                                48,
                                3,
                                (u, v) -> Vec3.of((1 + v) * cos(4 * PI * u), (1 + v) * sin(4 * PI * u), 0.2 * u))),
                Named.of("hills", surface(24, 24, (u, v) -> Vec3.of(u, v, 0.1 * sin(9 * u) * cos(11 * v)))));
    }

    @ParameterizedTest
    @MethodSource("curved")
    void chartsAreFewAndNeitherFlipNorOverlapNorStretch(Mesh mesh) {
        Unwrapped flat = unwrap(mesh, 8000);
        TriangleTable table = flat.scene().triangles();
        List<Path2D> shapes = new ArrayList<>();
        List<Double> scales = new ArrayList<>();
        for (int t = 0; t < table.count(); t++) {
            Vec3[] c = {flat.corner(t, 0), flat.corner(t, 1), flat.corner(t, 2)};
            assertThat(c[1].minus(c[0]).cross(c[2].minus(c[0])).z()).isPositive();
            Path2D shape = new Path2D.Float();
            shape.moveTo(c[2].x(), c[2].y());
            for (int k = 0; k < 3; k++) {
                shape.lineTo(c[k].x(), c[k].y());
                Vec3 edge = Vec3.load(table.vertices(), table.vertex(t, k))
                        .minus(Vec3.load(table.vertices(), table.vertex(t, (k + 1) % 3)));
                scales.add(Math.log(c[k].minus(c[(k + 1) % 3]).length() / edge.length()));
            }
            shapes.add(shape);
        }
        double mean = scales.stream().mapToDouble(s -> s).average().orElseThrow();
        assertThat(scales).allMatch(scale -> Math.abs(scale - mean) < Math.log(2));
        assertThat(Math.sqrt(scales.stream()
                        .mapToDouble(s -> (s - mean) * (s - mean))
                        .average()
                        .orElseThrow()))
                .isLessThan(0.16);
        assertThat(flat.fullCharts()).isLessThanOrEqualTo(16);
        Random random = new Random(2);
        for (int i = 0; i < 500; i++) {
            double x = random.nextDouble(flat.atlas().width());
            double y = random.nextDouble(flat.atlas().height());
            assertThat(shapes.stream().filter(shape -> shape.contains(x, y)).count())
                    .isLessThan(2);
        }
    }

    @Test
    void aBentSheetUnrollsIntoOneChartOfItsOwnShape() {
        Unwrapped flat = unwrap(surface(16, 2, (u, v) -> Vec3.of(cos(PI * u), sin(PI * u), v)), 5000);
        assertThat(flat.fullCharts()).isOne();
        float across = flat.corner(0, 2).minus(flat.corner(0, 0)).length();
        float along = flat.corner(0, 1).minus(flat.corner(0, 0)).length();
        assertThat(along / across).isCloseTo((float) (2 * sin(PI / 32) / 0.5), within(0.01f));
    }

    @Test
    void creasesAndNonManifoldEdgesAreBorders() {
        assertThat(unwrap(Mesh.CUBE, 600).fullCharts()).isEqualTo(6);
        Vec3 a = Vec3.ZERO;
        Vec3 b = new Vec3(0, 1, 0);
        Vec3 left = new Vec3(-1, 0, 0);
        Vec3 right = new Vec3(1, 0, 0);
        assertThat(unwrap(soup(null, a, b, left, b, a, right), 600).fullCharts())
                .isOne();
        assertThat(unwrap(soup(null, a, b, left, b, a, right, b, a, new Vec3(1, 0, 0.1f)), 600)
                        .fullCharts())
                .isEqualTo(3);
    }

    @Test
    void aSpeckGetsOneTexelAndANeedleOneRow() {
        Unwrapped flat = unwrap(
                soup(
                        null,
                        Vec3.ZERO,
                        new Vec3(1, 0, 0),
                        new Vec3(0, 1, 0),
                        new Vec3(0, 0, 1),
                        new Vec3(1e-6f, 0, 1),
                        new Vec3(0, 1e-6f, 1),
                        new Vec3(0, 0, 2),
                        new Vec3(1, 0, 2),
                        new Vec3(0.3f, 1e-7f, 2)),
                1250);
        assertThat(flat.texelsOfChart(flat.chart(1, false))).isOne();
        assertThat(flat.texelsOfChart(flat.chart(2, false))).isBetween(45L, 55L);
    }

    private static Mesh square(float... secondUvs) {
        Vec3 right = new Vec3(1, 0, 0);
        Vec3 up = new Vec3(0, 1, 0);
        return soup(secondUvs, Vec3.ZERO, right, up, new Vec3(1, 1, 0), up, right);
    }

    @Test
    void aSecondUvSetGivesTheSeamsEvenIfItsIslandsLieOnEachOther() {
        Unwrapped flat = unwrap(square(0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0.9f, 0), 400);
        assertThat(flat.chart(0, false)).isNotEqualTo(flat.chart(1, false));
        assertThat(flat.atlas().notes()).isEmpty();
    }

    @Test
    void aSecondUvSetThatFoldsIsReplacedAndThatIsSaid() {
        Unwrapped flat = unwrap(square(0, 0, 1, 0, 0, 1, 0.2f, 0.2f, 0, 1, 1, 0), 400);
        assertThat(flat.fullCharts()).isOne();
        assertThat(flat.atlas().notes()).singleElement().asString().contains("shape 0", "fold");
    }
}
