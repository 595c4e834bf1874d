package org.twinlux.experiments.truth;

import static java.lang.Math.PI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.twinlux.core.testing.Palette.WHITE;
import static org.twinlux.core.testing.Palette.beckmann;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Palette.ggx;
import static org.twinlux.core.testing.Palette.glass;
import static org.twinlux.core.testing.Palette.mask;
import static org.twinlux.core.testing.Palette.mirror;
import static org.twinlux.core.testing.Palette.plastic;
import static org.twinlux.core.testing.Palette.twoSided;
import static org.twinlux.core.testing.Stage.at;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.scene.Geometry;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Replicates;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Soup;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Textbook;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.LongOnSoftware;

/** Closed rooms that glow, and objects under a white sky. */
@OnBothTwins
class FurnaceTest {
    private final Twin twin;

    FurnaceTest(Twin twin) {
        this.twin = twin;
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1", "2, 1.5", "4, 1.875", "-1, 2"})
    void aFurnaceSumsItsGeometricSeries(int depth, double expected) {
        twin.replicate(Sets.furnace(Mesh.CUBE, 0.5), 2048, "max-depth=" + depth)
                .whole()
                .assertIs("radiance", expected, 0.01);
    }

    @Test
    @LongOnSoftware
    void aRoundFurnaceWithRouletteFromTheStart() {
        twin.replicate(Sets.furnace(Quadric.SPHERE, 0.8), 2048, "roulette-from=1", "roulette-patience=1")
                .whole()
                .assertIs("radiance", 5, 0.025);
    }

    @Test
    void pathsOfThousandsOfBouncesLoseNothing() {
        Stage furnace = Sets.furnace(Soup.globe(12, 24).faceted(), 0.999);
        double expected = (1 - Math.pow(0.999f, 3000)) / (1 - 0.999f);
        twin.replicate(furnace, 2, "max-depth=3000", "roulette=false").whole().assertIs("radiance", expected, 0.004);
    }

    @Test
    @LongOnSoftware
    void losslessSpheresVanishUnderAWhiteSky() {
        List<Material> lossless = List.of(
                diffuse(1),
                mirror(null),
                glass(1.5, null),
                glass(1 / 1.33, null),
                Palette.pane(1.5),
                plastic(WHITE, false, null),
                plastic(WHITE, true, null),
                mask(0.4, twoSided(diffuse(1))),
                new Material.Blend(Texture.of(0.3), mirror(null), twoSided(diffuse(1))));
        Replicates row = twin.replicate(row(lossless, Quadric.SPHERE, Transform.IDENTITY), 512);
        for (int x = 0; x < lossless.size(); x++) {
            row.pixel(x, 0, 1).assertIs(lossless.get(x).toString(), 1, 0.025);
        }
    }

    /** Light that facets mask is lost, so these show their albedo, a little under 1. */
    @Test
    @LongOnSoftware
    void roughPlatesShowTheTextbooksAlbedo() {
        List<Material> rough = List.of(
                mirror(ggx(0.3)),
                mirror(beckmann(0.3)),
                glass(1.5, ggx(0.4)),
                glass(1.5, beckmann(0.4)),
                plastic(WHITE, false, ggx(0.1)),
                plastic(WHITE, false, ggx(0.5)),
                plastic(WHITE, true, beckmann(0.3)),
                Palette.gltf(WHITE, 1, 0.5, 0, true),
                Palette.gltf(WHITE, 0, 0.5, 1, true),
                Palette.gltf(Texture.of(0.7), 0, 0.5, 0, true),
                Palette.principled(0.2, 1));
        Replicates row = twin.replicate(
                row(rough, Mesh.RECTANGLE, Transform.scale(1, 3, 1).then(Transform.rotate(1, 0, 0, 60))), 1024);
        for (int x = 0; x < rough.size(); x++) {
            double albedo = albedo(rough.get(x), D3.polar(PI / 3, PI / 2));
            assertThat(albedo).isBetween(0.4, 1.0);
            row.pixel(x, 0, 1).assertIs(rough.get(x).toString(), albedo, 0.015);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 80})
    @LongOnSoftware
    void aGlassSlabPassesTheSumOfItsInnerReflections(int degrees) {
        Stage stage = new Stage()
                .camera(D3.polar(Math.toRadians(degrees), 0), D3.ZERO, 0.001)
                .add(Mesh.CUBE, Transform.scale(20, 20, 0.05), glass(1.5, null))
                .lamp(Mesh.RECTANGLE, at(0, 0, -0.1, 20), 1);
        double f = Textbook.fresnel(Math.cos(Math.toRadians(degrees)), 1.5);
        twin.replicate(stage, 2048).whole().assertIs("transmittance", (1 - f) / (1 + f), 0.03);
    }

    @Test
    @LongOnSoftware
    void radianceInsideGlassRisesWithTheSquaredIndex() {
        twin.replicate(
                        new Stage()
                                .add(Quadric.SPHERE, Transform.IDENTITY, glass(1.5, null))
                                .sky(1),
                        1024)
                .whole()
                .assertIs("radiance", 2.25, 0.005);
    }

    /** The shading normal alone decides which side is the front, and no energy is lost to the tilt. */
    @ParameterizedTest
    @CsvSource({"0, 1", "-45, 0", "135, 1", "180, 0"})
    void normalsTiltedBySixtyDegreesKeepTheirEnergy(int view, double oneSided) {
        float[] normals = new float[12];
        for (int corner = 0; corner < 4; corner++) {
            D3.polar(PI / 3, PI / 2).rounded().store(normals, 3 * corner);
        }
        Mesh quad = new Mesh(Mesh.RECTANGLE.positions(), normals, null, Mesh.RECTANGLE.indices(), false);
        Stage stage = new Stage()
                .camera(D3.polar(Math.toRadians(view), PI / 2), D3.ZERO, 1)
                .film(2, 1)
                .add(quad, at(-1, 0, 0, 1), diffuse(1))
                .add(quad, at(1, 0, 0, 1), twoSided(diffuse(1)))
                .sky(1);
        Replicates pair = twin.replicate(stage, 512);
        int left = view < 90 ? 0 : 1;
        pair.pixel(left, 0, 1).assertIs("one-sided", oneSided, 0.003);
        pair.pixel(1 - left, 0, 1).assertIs("two-sided", 1, 0.003);
    }

    @Test
    @LongOnSoftware
    void aCoarseSmoothSphereVanishesFromBothSides() {
        for (double distance : new double[] {3, 0.1}) {
            Stage stage = new Stage()
                    .camera(D3.UP.times(distance), D3.ZERO, 40)
                    .add(Soup.globe(2, 5), Transform.IDENTITY, twoSided(diffuse(1)))
                    .sky(1);
            twin.replicate(stage, 128, "roulette=false", "max-depth=100000")
                    .whole()
                    .assertIs("radiance", 1, 0.1);
        }
    }

    /** One object in each pixel, seen from so far that the rays are parallel. */
    private static Stage row(List<Material> materials, Geometry geometry, Transform pose) {
        int count = materials.size();
        Stage stage = new Stage()
                .camera(D3.UP.times(5000), D3.ZERO, 2 * Math.toDegrees(Math.atan(count / 5000.0)))
                .film(count, 1)
                .sky(1);
        for (int x = 0; x < count; x++) {
            stage.add(
                    geometry,
                    pose.then(at(2 * x + 1 - count, 0, 0, geometry == Quadric.SPHERE ? 0.95 : 1)),
                    materials.get(x));
        }
        return stage;
    }

    private static double albedo(Material material, D3 wo) {
        final int rings = 600;
        final int sectors = 150;
        return IntStream.range(0, rings)
                .mapToDouble(ring -> PI * (ring + 0.5) / rings)
                .flatMap(theta -> IntStream.range(0, sectors)
                        .mapToObj(sector -> D3.polar(theta, PI * (0.5 + (sector + 0.5) / sectors)))
                        .mapToDouble(wi -> Textbook.value(material, wo, wi).y()
                                * Math.sin(theta)
                                * 2
                                * PI
                                * PI
                                / (rings * sectors)))
                .sum();
    }
}
