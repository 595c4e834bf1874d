package org.twinlux.core.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.twinlux.core.atlas.Unwrapped.stage;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Palette.twoSided;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.twinlux.core.atlas.Unwrapped.Spot;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Baking;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.Stage;

/** Who gets texels, how many, and where. */
class AtlasTest {
    private static final Material GREY = diffuse(0.5);
    private static final Shape CARD = Shape.of("card", Mesh.RECTANGLE, Transform.IDENTITY, GREY);

    @Test
    void aWholeSceneGetsTheTexelsAskedForInATightAtlasAndAlwaysTheSame() {
        CompiledScene hall = CompiledScene.of(Scenes.load("hall-small", Path.of(""), Map.of()));
        Atlas atlas = Unwrapped.of(hall, AtlasSettings.of(20_000)).atlas();
        assertThat(atlas.texels()).isCloseTo(20_000, withinPercentage(10));
        assertThat((double) atlas.texels() / atlas.charts().length).isGreaterThan(0.85);
        Atlas again = Atlas.of(hall, AtlasSettings.of(20_000));
        assertThat(Arrays.equals(again.charts(), atlas.charts())).isTrue();
        assertThat(Arrays.equals(again.locationPoints(), atlas.locationPoints()))
                .isTrue();
    }

    @Test
    void quadricsGetTexelsByTheirArea() {
        Stage stage = stage().add(Quadric.SPHERE, at(-2, 0, 0, 1), GREY)
                .add(Quadric.DISK, at(0, 0, 0, 1), GREY)
                .add(Quadric.CYLINDER, Transform.scale(0.5, 0.5, 2).then(at(2, 0, 0, 1)), GREY);
        Unwrapped flat = Unwrapped.of(stage, 21_000);
        assertThat(flat.texelsOfPlacement(0)).isCloseTo(12_000, withinPercentage(6));
        assertThat(flat.texelsOfPlacement(1)).isCloseTo(3000, withinPercentage(6));
        assertThat(flat.texelsOfPlacement(2)).isCloseTo(6000, withinPercentage(6));
    }

    private static double secondInstanceOverFirst(Baking baking, Transform second) {
        Instance.Group group = new Instance.Group(List.of(CARD.withBaking(baking)));
        Unwrapped flat = Unwrapped.of(
                stage().add(new Instance(group, at(0, 0, 0.1, 1))).add(new Instance(group, second)), 10_000);
        return (double) flat.texelsOfPlacement(1) / flat.texelsOfPlacement(0);
    }

    @Test
    void instancesOwnTexelsByTheirSizeUnlessTheyOptOut() {
        assertThat(secondInstanceOverFirst(Baking.DEFAULT, at(0, 0, 0, 2))).isCloseTo(4, withinPercentage(5));
        assertThat(secondInstanceOverFirst(Baking.DEFAULT, Transform.scale(-3, 1, 1)))
                .isCloseTo(3, withinPercentage(5));
        assertThat(secondInstanceOverFirst(new Baking(1, false, null), at(0, 0, 0, 2)))
                .isOne();
    }

    @Test
    void aShapeMayAskForItsOwnDensity() {
        Unwrapped flat = Unwrapped.of(
                stage().add(CARD).add(CARD.placed(at(2, 0, 0, 1)).withBaking(new Baking(2, true, null))), 10_000);
        assertThat(flat.texelsOfChart(flat.chart(2, false))).isCloseTo(8000, withinPercentage(5));
    }

    @Test
    void aVastGroundLeavesHalfOfTheTexelsToTheRest() {
        Unwrapped flat = Unwrapped.of(
                stage().add(Mesh.RECTANGLE, at(0, 0, -1, 1e4), GREY).add(Quadric.SPHERE, Transform.IDENTITY, GREY),
                10_000);
        assertThat(flat.texelsOfPlacement(0)).isCloseTo(5000, withinPercentage(10));
    }

    @Test
    void tooFewTexelsForTheChartsAreExceededAndThatIsSaid() {
        Atlas atlas = Unwrapped.of(stage().add(Mesh.CUBE, Transform.IDENTITY, GREY), 2)
                .atlas();
        assertThat(atlas.texels()).isEqualTo(6);
        assertThat(atlas.notes()).singleElement().asString().contains("6 texels, not 2");
        assertThat(Unwrapped.of(stage(), 100).atlas().texels()).isZero();
    }

    @Test
    void paddingKeepsOtherChartsAway() {
        CompiledScene scene = stage().add(Quadric.DISK, at(2, 0, 0, 1), GREY)
                .add(Mesh.CUBE, at(0, 0, 0, 0.3), GREY)
                .compile();
        Unwrapped flat = Unwrapped.of(scene, new AtlasSettings(1000, 3, 64, 2, false));
        int width = flat.atlas().width();
        assertThat(IntStream.range(0, flat.atlas().charts().length)
                        .filter(t -> flat.atlas().locationCount(t) > 0))
                .allMatch(t -> IntStream.range(0, 25)
                        .allMatch(n -> flat.owner(t % width + n % 5 - 2, t / width + n / 5 - 2)
                                == flat.atlas().charts()[t]));
    }

    /** A floor that faces away, a card above it, and an inside-out cube sunk in it: triangles 0, 2 and 4 on. */
    private static Stage yard(Material material) {
        return stage().add(Mesh.RECTANGLE, facingDown(0, 0, 0, 3), material)
                .add(Mesh.RECTANGLE, at(1.5, 0, 1, 0.5), material)
                .add(Shape.of("cube", Mesh.CUBE, at(-1, 0, 0.3, 0.5), material).flipped());
    }

    @Test
    void twoSidedSurfacesGetTexelsWhereTheyCanBeSeen() {
        Unwrapped flat = Unwrapped.of(yard(twoSided(GREY)), 4000);
        AtlasMap map = flat.atlas().map();
        assertThat(List.of(flat.chart(0, true), flat.chart(2, false), flat.chart(2, true)))
                .allMatch(chart -> !map.isBuried(chart) && flat.texelsOfChart(chart) > 50);
        assertThat(IntStream.of(0, 4, 6, 8, 10, 12, 14).map(triangle -> flat.chart(triangle, false)))
                .allMatch(chart -> map.isBuried(chart) && flat.texelsOfChart(chart) == 1);
        assertThat(Unwrapped.of(flat.scene(), new AtlasSettings(4000, 8, 64, 0, true))
                        .fullCharts())
                .isEqualTo(16);
    }

    @Test
    void theBackOfAOneSidedSurfaceHasNoTexelsAndIsBuriedOnlyIfUnseen() {
        Unwrapped flat = Unwrapped.of(yard(GREY).add(Mesh.CUBE, at(0, 2, 1, 0.3), GREY), 1000);
        AtlasMap map = flat.atlas().map();
        assertThat(flat.chart(2, true)).isNegative().matches(chart -> !map.isBuried(chart));
        assertThat(flat.chart(16, true)).isNegative().matches(map::isBuried);
    }

    @Test
    void aMeshBorrowsTheUvsOfItsProxy() {
        Mesh bumpy = ChartsTest.surface(
                6, 6, (u, v) -> Vec3.of(2 * u - 1, 2 * v - 1, 1.02 + 0.02 * Math.sin(9 * u + 5 * v)));
        Shape lid = Shape.of("lid", bumpy, at(50, 0, 0, 1), GREY).withBaking(new Baking(1, true, Mesh.CUBE));
        CompiledScene full = stage().add(lid).add(CARD.placed(at(53, 0, 0, 1))).compile();
        Unwrapped proxies = Unwrapped.of(CompiledScene.of(Proxies.of(full.source())), AtlasSettings.of(2000));
        assertThat(proxies.scene().triangles().count()).isEqualTo(14);
        AtlasMap lent = proxies.atlas().lentTo(proxies.scene(), full);

        Vec3 origin = Unwrapped.locate(lent, new Spot(-1, 0, Vec3.ZERO), false);
        int top = IntStream.range(0, 12)
                .filter(t -> proxies.chart(t, false) == (int) origin.z())
                .findFirst()
                .orElseThrow();
        assertThat(Sites.front(proxies.scene().triangles(), top).z()).isOne();
        float side = proxies.corner(top, 1).minus(proxies.corner(top, 0)).length();
        for (int triangle = 0; triangle < 72; triangle++) {
            Vec3 p = Vec3.load(bumpy.positions(), 9 * triangle);
            Vec3 texel = Unwrapped.locate(lent, new Spot(-1, triangle, Vec3.ZERO), false);
            assertThat(texel.minus(origin).length() - side / 2 * Math.hypot(p.x() + 1, p.y() + 1))
                    .isBetween(-1e-3, 1e-3);
        }
        assertThat(Unwrapped.locate(lent, new Spot(-1, 72, Vec3.ZERO), false)).isEqualTo(proxies.corner(12, 0));
    }
}
